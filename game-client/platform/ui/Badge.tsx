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
