import { turnOf, type GameDefinition, type Position } from './contract.js';
import type { StoredMatch } from './match.js';
import { positionsOf, restoreMatch } from './replay.js';

export type PlayedLine = Pick<StoredMatch, 'options' | 'moves'>;

/** So few moves are shared by countless games, which a match in its opening must not put out of reach. */
const OPENING_PLIES = 10;

/**
 * The test of whether help with the last position of a line would be help with this unfinished match. That is so for
 * the match's own positions, whoever is to move, and for whatever follows from its present one: while the match is in
 * its opening, only for the next few moves. The usual starting position belongs to no match.
 */
export function offLimitsIn(
  game: GameDefinition,
  played: PlayedLine,
): (line: readonly Position[]) => boolean {
  const match = restoreMatch(game, { options: played.options, moves: played.moves, seed: 0 });
  const boardOf = (state: Position) => JSON.stringify(game.boardOf?.(state) ?? state);
  const usual = boardOf(game.createGame(game.parseOptions({ ...match.options, start: undefined }), 0));
  const own = new Set(positionsOf(match).map(boardOf));
  own.delete(usual);
  const present = boardOf(match.state);
  const isOpening = match.plies.length <= OPENING_PLIES;
  return (line) => {
    const last = line.at(-1);
    if (!last || (isOpening && turnOf(last) === null)) return false;
    const recent = isOpening ? line.slice(-1 - OPENING_PLIES) : line;
    return (
      own.has(boardOf(last)) || (present !== usual && recent.some((state) => boardOf(state) === present))
    );
  };
}
