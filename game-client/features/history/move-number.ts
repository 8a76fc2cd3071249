import { findGame } from '../../../scenes/registry.js';

/** The number that the game's players give to the last of so many single moves. */
export function moveNumber(game: string, plies: number): number {
  const entry = findGame(game);
  return entry?.kind === 'turns' && entry.numbersPairs ? Math.ceil(plies / 2) : plies;
}

/** For the words `history:step`. */
export const placeIn = ({ game, step, last }: { game: { id: string }; step: number; last: number }) => ({
  step: moveNumber(game.id, step),
  last: moveNumber(game.id, last),
});
