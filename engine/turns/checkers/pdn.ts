import { resultToken, writeScoreSheet, type SheetGame } from '../score-sheet.js';
import { otherSide, SIDES, type Side } from '../two-seats.js';
import { checkers } from './index.js';
import { RULE_SETS, type RuleSetId } from './rule-sets.js';
import { columnOf, DARK_SQUARES, jumpedBy, rowOf, squareName } from './squares.js';
import type { CheckersMove, CheckersOptions, Setup } from './types.js';

interface Dialect {
  readonly gameType: string;
  readonly capture: string;
  readonly name: (square: number) => string | number;
}

const DIALECTS: Readonly<Record<RuleSetId, Dialect>> = {
  russian: { gameType: '25', capture: ':', name: squareName },
  english: { gameType: '21', capture: 'x', name: (square) => DARK_SQUARES.indexOf(square) + 1 },
  // A Spanish board is the mirror image of ours, so its square 1, at White's right hand, is our a1.
  spanish: {
    gameType: '24',
    capture: 'x',
    name: (square) => 4 * (7 - rowOf(square)) + (columnOf(square) >> 1) + 1,
  },
};

function fenOf({ board, toMove }: Setup, { name }: Dialect): string {
  const letterOf = (seat: Side) => (seat === 0 ? 'W' : 'B');
  const armyOf = (seat: Side) =>
    board.flatMap((checker, square) =>
      checker?.player === seat ? `${checker.king ? 'K' : ''}${name(square)}` : [],
    );
  return [letterOf(toMove), ...SIDES.map((seat) => letterOf(seat) + armyOf(seat).join())].join(':');
}

/** A game in Portable Draughts Notation, with every landing written so that no capture is ambiguous. */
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
  const { gameType, capture, name } = DIALECTS[options.rules];
  const first = checkers.createGame(options, 0);
  let state = first;
  const written = moves.map((move, ply) => {
    const text = move.path.map(name).join(jumpedBy(state, move.path).length ? capture : '-');
    state = checkers.applyMove(state, move);
    return ply % 2 ? text : `${ply / 2 + 1}. ${text}`;
  });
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
    ...(options.start?.odds && { SetUp: '1', FEN: fenOf(first, DIALECTS[options.rules]) }),
  };
  return writeScoreSheet(tags, [...written, tags.Result]);
}
