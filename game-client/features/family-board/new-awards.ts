import type { NewAwards } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { coalesced, ignoreFailure } from '../../platform/net/coalesce.js';
import { follow } from '../../platform/net/live.js';
import { afterEachDelivery } from '../../platform/sync/outbox.js';

const POLL_MS = 60_000;

async function tellOfNew(): Promise<void> {
  if (document.hidden) return;
  const { awards } = await api.get<NewAwards>('/awards/new');
  if (awards.length === 0) return;
  await (await import('./AwardToast.js')).showAwardToast(awards);
  await api.post('/awards/seen', { ids: awards.map(({ id }) => id) });
}

const check = coalesced(() => tellOfNew().catch(ignoreFailure));

/** Announces each award once, on whichever page is open when the host has granted it. */
export function watchAwards(): () => void {
  const refresh = () => void check();
  const stops = [
    afterEachDelivery(refresh),
    follow({ pollMs: POLL_MS, refresh, onChange: ({ status }) => status === 'finished' && refresh() }),
  ];
  return () => stops.forEach((stop) => stop());
}
