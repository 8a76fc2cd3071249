import type { MatchSummary } from '../../../host/wire/index.js';
import { findGame } from '../../../scenes/registry.js';
import { api } from '../../platform/net/api.js';
import { reloadIfStale } from '../../platform/net/upgrade.js';
import { loadKit } from '../../shell/table-screen/kit.js';

/** A match and its game's kit, fetched side by side. One who `looksOn` is sent nothing secret. */
export async function loadMatch({ id, game }: Pick<MatchSummary, 'id' | 'game'>, looksOn: boolean) {
  const entry = findGame(game);
  if (entry?.kind !== 'turns') return reloadIfStale(new Error(`There is no board for ${game}.`));
  const [kit, detail] = await Promise.all([
    loadKit(entry).catch(reloadIfStale),
    api('GET /matches/:id', { id, query: { as: looksOn ? 'onlooker' : undefined } }),
  ]);
  return { kit, detail };
}
