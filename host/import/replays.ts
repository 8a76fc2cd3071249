import { asList, asObject } from '../../engine/core/parse.js';
import { RuleError } from '../../engine/core/rule-error.js';
import { turnOf } from '../../engine/turns/contract.js';
import { MOST_MOVES, type Ending, type Match, type StoredMatch } from '../../engine/turns/match.js';
import { requireGame } from '../../engine/turns/registry.js';
import { restoreMatch } from '../../engine/turns/replay.js';
import { seatCount } from '../../engine/turns/seats.js';
import { otherSide, SIDES, type Side } from '../../engine/turns/two-seats.js';

export interface Verdict {
  winner?: Side | null;
  finish_reason?: string | null;
}

export const parseJson = (column: unknown): unknown => JSON.parse(String(column));

/** The earliest placements say `ships`. */
function modernMove(raw: unknown): object {
  const move = asObject(raw, 'A move');
  return 'ships' in move ? { vessels: move.ships, ...move } : move;
}

/** The original added no move for these, and stored only the reason and the winner. */
function endingOf({ winner, finish_reason: reason }: Verdict, turn: number): Ending {
  if (reason === 'agreed') return { reason };
  if (reason === 'timeout') return { reason, seat: turn, formerRule: true };
  if (reason === 'resigned' && typeof winner === 'number') return { reason, seat: otherSide(winner) };
  throw new RuleError('unfinished', `Its moves do not end in ${reason ?? 'a result'}.`);
}

/** Replays a column of moves. With a `verdict` the game must come to an end, with the same winner. */
export function replayOriginal(
  gameId: string,
  column: unknown,
  stored: Omit<StoredMatch, 'moves'>,
  verdict: Verdict | null,
): Match {
  const game = requireGame(gameId);
  const moves = asList(parseJson(column), 'The moves', 0, MOST_MOVES).map(modernMove);
  const played = restoreMatch(game, { ...stored, moves });
  if (seatCount(played.options) !== SIDES.length)
    throw new RuleError('wrong-seats', 'Its options are for more than its two players.');
  if (!verdict) return played;
  const turn = turnOf(played.state);
  const match =
    turn === null ? played : restoreMatch(game, { ...stored, moves, ending: endingOf(verdict, turn) });
  const { status } = match.state;
  if (status.kind === 'finished' && status.winner === (verdict.winner ?? null)) return match;
  throw new RuleError('other-result', 'Its moves lead to another result than the stored one.');
}
