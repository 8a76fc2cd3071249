import { at } from '../../core/lists.js';
import { withoutRuleDraws } from '../notation/rule-draws.js';
import { numbered, resultToken, writeScoreSheet, type SheetGame } from '../notation/write.js';
import { positionsOf, restoreMatch } from '../replay.js';
import { otherSide } from '../two-seats.js';
import { writeFen } from './fen.js';
import { checkers } from './index.js';
import { RULE_SETS } from './rule-sets.js';
import { SPELLINGS } from './spellings.js';
import { jumpedBy, rowOf } from './squares.js';
import type { CheckersMove, CheckersOptions, CheckersState } from './types.js';
import { meaningsOf } from './written-moves.js';

/** The squares on which a capture turns, and on a straight line the square just behind the piece that it takes. */
function landmarksOf(state: CheckersState, path: readonly number[]): number[] {
  const stepOf = (leg: number) => {
    const [from, to] = [at(path, leg - 1), at(path, leg)];
    return (to - from) / Math.abs(rowOf(to) - rowOf(from));
  };
  const taken = jumpedBy(state, path);
  return path.map((square, leg) =>
    leg > 0 && leg < path.length - 1 && stepOf(leg) === stepOf(leg + 1)
      ? at(taken, leg - 1) + stepOf(leg)
      : square,
  );
}

/** A move is its start and its end, unless another has the same. */
function writeMove(state: CheckersState, { path }: CheckersMove): string {
  const { capture, name } = SPELLINGS[state.rules];
  const ends = [at(path, 0), at(path, path.length - 1)].map(name);
  const isPlain = meaningsOf(ends.join(capture), state)?.length === 1;
  return (isPlain ? ends : landmarksOf(state, path).map(name)).join(
    jumpedBy(state, path).length ? capture : '-',
  );
}

/** A game in Portable Draughts Notation 3.0. */
export function writePdn({
  options,
  moves,
  names,
  result,
  date,
}: SheetGame<CheckersOptions, CheckersMove>): string {
  const opening = options.start?.moves;
  if (opening) {
    return writePdn({
      options: { rules: options.rules },
      moves: [...opening, ...moves],
      names,
      result,
      date,
    });
  }
  const { gameType, name } = SPELLINGS[options.rules];
  const positions = positionsOf(restoreMatch(withoutRuleDraws(checkers), { options, seed: 0, moves }));
  const before = (ply: number) => at(positions, ply) as CheckersState;
  const written = moves.map((move, ply) => writeMove(before(ply), move));
  // The side that opens comes first, in the tags and in the result: in English checkers, Black.
  const { opener } = RULE_SETS[options.rules];
  const players = [opener, otherSide(opener)].map(
    (seat) => [seat === 0 ? 'White' : 'Black', names[seat]] as const,
  );
  const tags = {
    Event: 'iSputnik Games',
    Date: date.replaceAll('-', '.'),
    ...Object.fromEntries(players),
    Result: resultToken(result, opener),
    GameType: gameType,
    ...(options.start && { FEN: writeFen(before(0), name) }),
  };
  return writeScoreSheet(tags, [...numbered(written, checkers.pliesBefore?.(options)), '*']);
}
