import { t } from '../words/words.js';

/** How many invitations and moves are waiting. */
export function Badge({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <span class="badge" role="img" aria-label={t('waiting', { count })}>
      {count}
    </span>
  );
}

/** How many messages of a match's chat have not been read. */
export function UnreadMark({ count = 0 }: { count?: number | undefined }) {
  if (count === 0) return null;
  return (
    <span class="unread" role="img" aria-label={t('unread', { count })}>
      {count}
    </span>
  );
}
