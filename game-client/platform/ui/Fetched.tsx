import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLoaded } from '../net/useLoaded.js';
import { api } from '../net/api.js';
import { explain } from '../net/errors.js';
import { Button } from './Button.js';
import { Warning } from './Form.js';
import { t } from '../words/words.js';

interface FetchedProps<T> {
  readonly path: string;
  /** Fetches again when it changes. */
  readonly round?: number;
  /** Shown until there is an answer. */
  readonly meanwhile?: ComponentChildren;
  readonly children: (answer: T, reload: () => void) => ComponentChildren;
}

/** Shows the answer of a GET. While it is fetched again the last one stays, and so does the focus. */
export function Fetched<T>({ path, round, meanwhile, children }: FetchedProps<T>) {
  const [reloads, setReloads] = useState(0);
  const [answer, setAnswer] = useState<T | null>(null);
  const latest = useLoaded(() => api.get<T>(path), [path, round, reloads]);
  useEffect(() => {
    if (latest.status === 'ready') setAnswer(latest.value);
  }, [latest]);
  return (
    <>
      {latest.status === 'failed' && (
        <div class="choice">
          <Warning text={explain(latest.error)} />
          <Button icon="restart" label={t('failure.retry')} onClick={latest.retry} />
        </div>
      )}
      {answer === null ? meanwhile : children(answer, () => setReloads((last) => last + 1))}
    </>
  );
}
