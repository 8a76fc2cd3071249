import './upkeep.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { api } from '../../net/api.js';
import { explain } from '../../net/errors.js';
import { Button } from '../../ui/Button.js';
import { language, wordsIn } from '../../words/words.js';

export const t = wordsIn('upkeep');

const BYTE_UNITS = ['kilobyte', 'megabyte', 'gigabyte', 'terabyte'];

export function formatBytes(bytes: number): string {
  const power = Math.min(BYTE_UNITS.length, Math.max(1, Math.floor(Math.log10(bytes) / 3)));
  const style = { style: 'unit', unit: BYTE_UNITS[power - 1], maximumSignificantDigits: 3 } as const;
  return (bytes / 1000 ** power).toLocaleString(language.value, style);
}

export const formatMoment = (time: string | number): string =>
  new Date(time).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'medium' });

interface FetchedProps<T> {
  readonly path: string;
  /** Fetches again when it changes. */
  readonly round?: number;
  readonly children: (answer: T) => ComponentChildren;
}

/** Shows the last answer until the next has come, so that turning a page never drops the focus. */
export function Fetched<T>({ path, round, children }: FetchedProps<T>) {
  const [shown, setShown] = useState<{ answer: T } | { error: unknown } | null>(null);
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    api.get<T>(path).then(
      (answer) => wanted && setShown({ answer }),
      (error: unknown) => wanted && setShown({ error }),
    );
    return () => (wanted = false);
  }, [path, round, attempt]);
  if (!shown) return null;
  if ('answer' in shown) return <>{children(shown.answer)}</>;
  return (
    <div class="admin-card" role="alert">
      <p>{explain(shown.error)}</p>
      <Button icon="restart" label={t('failure.retry')} onClick={() => setAttempt(attempt + 1)} />
    </div>
  );
}
