import { at } from '../../../engine/core/lists.js';
import type { GameDefinition, Position } from '../../../engine/turns/contract.js';
import { foresee } from '../../../engine/turns/step.js';
import type { MatchDetail } from '../../../host/wire/index.js';

/**
 * The positions of an online match, from its start, as far as the page can work them out: none where something is
 * hidden or someone has left, and otherwise all before the first roll.
 */
export function knownPositions(
  game: GameDefinition,
  { options, moves, feed, players }: MatchDetail,
): Position[] {
  if (!moves || players.some(({ left }) => left)) return [];
  const positions = [game.createGame(options, 0)];
  for (const [ply, move] of moves.entries()) {
    const step = foresee(game, at(positions, ply), at(feed, ply).by, move);
    if (!step) break;
    positions.push(step.state);
  }
  return positions;
}
