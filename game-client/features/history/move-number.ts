import type { Match } from '../../../engine/turns/match.js';
import { findGame } from '../../../scenes/registry.js';

/** The number that the game's players give to the last of so many single moves. */
export function moveNumber(game: string, plies: number): number {
  const entry = findGame(game);
  return entry?.kind === 'turns' && entry.numbersPairs ? Math.ceil(plies / 2) : plies;
}

/** The same in a match, which may have begun from a position. */
export const moveNumberIn = ({ game, options }: Match, plies: number): number =>
  moveNumber(game.id, plies + (game.pliesBefore?.(options) ?? 0));

/** For the words `history:step`. */
export const placeIn = ({ match, step, last }: { match: Match; step: number; last: number }) => ({
  step: moveNumberIn(match, step),
  last: moveNumberIn(match, last),
});
