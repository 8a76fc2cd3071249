import type { VNode } from 'preact';
import type { Loaded } from '../../platform/net/useLoaded.js';
import { ApiError } from '../../platform/net/api.js';
import { explain } from '../../platform/net/errors.js';
import { Button } from '../../platform/ui/Button.js';
import { t } from '../../platform/words/words.js';

/** A part of a dialog that the host has to send first. */
export function Awaited<T>({ loaded, children }: { loaded: Loaded<T>; children: (value: T) => VNode }) {
  if (loaded.status === 'ready') return children(loaded.value);
  if (loaded.status === 'loading') return <p class="empty">{t('loading')}</p>;
  const { error, retry } = loaded;
  return (
    <>
      <p class="empty" role="alert">
        {explain(error, 'puzzles')}
      </p>
      {error instanceof ApiError && error.isPassing && (
        <Button icon="restart" label={t('failure.retry')} onClick={retry} />
      )}
    </>
  );
}
