import type { Position } from '../../../engine/turns/contract.js';
import { hasPart, loadPart } from '../../../engine/turns/games.js';
import { openingOf } from '../../../engine/turns/openings.js';
import { useLoaded } from '../../platform/sync/query.js';
import { loadWords, t } from '../../platform/words/words.js';

async function loadOpenings(game: string) {
  if (!hasPart(game, 'openings')) return null;
  const [openings] = await Promise.all([loadPart(game, 'openings'), loadWords(`${game}-openings`)]);
  return openings;
}

/** The opening that these positions, in the order of play, have come to. None while the names are on their way. */
export function useOpeningName(game: string, positions: readonly Position[]): string | undefined {
  const { value: openings } = useLoaded(() => loadOpenings(game), [game]);
  const opening = openings && openingOf(openings, positions);
  if (!opening) return undefined;
  const keys = opening.variation ? ['name', opening.variation] : ['name'];
  return keys.map((key) => t(`${game}-openings:${opening.family}.${key}`)).join(': ');
}
