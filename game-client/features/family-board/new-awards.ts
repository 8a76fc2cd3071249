import { api } from '../../platform/net/api.js';
import { Query } from '../../platform/sync/query.js';

async function tellOfNew(): Promise<void> {
  if (document.hidden) return;
  const { awards } = await api('GET /awards/new');
  // A table's result shows its own, and nothing may cover the final position.
  if (awards.length === 0 || document.querySelector('.table[data-phase="finished"]')) return;
  await (await import('./AwardToast.js')).showAwardToast(awards);
  await api('POST /awards/seen', { body: { ids: awards.map(({ id }) => id) } });
}

/** Announces each award once, on whichever page is open when the host has granted it. */
export const watchAwards = (): (() => void) => new Query(tellOfNew, { live: { isDue: () => false } }).watch();
