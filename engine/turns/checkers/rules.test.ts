import { describe, expect, test } from '@jest/globals';
import { parseFen } from './fen.js';
import { checkers } from './index.js';
import { REFUSALS, whyRefused } from './refusals.js';
import { moveOf, playAll, positionAt } from './testing/positions.js';

describe('the shapes that the TV reads', () => {
  const opening = checkers.createGame(checkers.parseOptions({}), 0);

  test('no options mean Russian rules, and 0 is a8', () => {
    expect(opening.status).toEqual({ kind: 'playing', turn: 0 });
    expect(opening.board).toHaveLength(64);
    expect(opening.board.slice(0, 2)).toEqual([null, { player: 1, king: false }]);
    expect(opening.board[56]).toEqual({ player: 0, king: false });
  });

  test('a step is told with an en dash, and joins the moves', () => {
    const move = { path: [42, 35] };
    const after = checkers.applyMove(opening, move);
    expect(after).toMatchObject({ moves: [move], status: { kind: 'playing', turn: 1 } });
    expect(checkers.narrate(opening, move, after)).toEqual({
      by: 0,
      kind: 'move',
      notation: 'c3–d4',
      captured: 0,
    });
  });

  test('a capture is told with colons, and taking the last piece is board-full', () => {
    const [before, move] = [positionAt('russian', 'W:Wc3:Bd4,f6'), moveOf('c3 e5 g7')];
    const after = checkers.applyMove(before, move);
    expect(checkers.narrate(before, move, after)).toEqual({
      by: 0,
      kind: 'move',
      notation: 'c3:e5:g7',
      captured: 2,
    });
    expect(after.status).toEqual({ kind: 'finished', winner: 0, reason: 'board-full' });
  });

  test('a path has 2 to 13 squares', () => {
    expect(checkers.parseMove({ path: Array(13).fill(63) }).path).toHaveLength(13);
    for (const path of [[42], Array(14).fill(1), [42, 64]])
      expect(() => checkers.parseMove({ path })).toThrow();
  });
});

test('seat 1 opens an English game', () => {
  expect(checkers.createGame({ rules: 'english' }, 0).status).toEqual({ kind: 'playing', turn: 1 });
});

test('a side that is blocked has lost', () => {
  const { status } = playAll(positionAt('russian', 'W:Wb2,b4:Ba5'), 'b2 c3');
  expect(status).toEqual({ kind: 'finished', winner: 0, reason: 'board-full' });
});

test.each([
  ['a step crowns', 'english', 'W:Wc7:Bh6', 'c7 d8', 'B:WKd8:Bh6'],
  ['Black is crowned on rank 1', 'spanish', 'B:Wh4:Bb2', 'b2 a1', 'W:Wh4:BKa1'],
  ['a jump crowns', 'english', 'W:Wb6:Bc7,e7', 'b6 d8', 'B:WKd8:Be7'],
  ['a man crowned in passing stays a king', 'russian', 'W:Wb6:Bc7,e7,a3', 'b6 d8 g5', 'B:WKg5:Ba3'],
  ['no man is crowned on its own back rank', 'russian', 'W:Wc3:Bd2,h8', 'c3 e1', 'B:We1:Bh8'],
  ['a ring of jumps ends where it began', 'russian', 'W:Wd2:Bc3,e3,c5,Ke5,h8', 'd2 b4 d6 f4 d2', 'B:Wd2:Bh8'],
])('%s', (_, rules, before, move, after) => {
  expect(playAll(positionAt(rules, before), move)).toMatchObject(parseFen(after));
});

describe('a refusal says why', () => {
  const cases = [
    ['not-your-piece', 'russian', 'W:Wc3:Bf6', 'f6 e5'],
    ['not-your-piece', 'russian', 'W:Wc3:Bf6', 'a2 b3'],
    ['cannot-move', 'russian', 'W:Wa1,b2:Bf6', 'a1'],
    ['man-step', 'russian', 'W:Wc3:Bf6', 'c3 b2'],
    ['man-step', 'russian', 'W:Wc3:Bf6', 'c3 c3'],
    ['king-step', 'english', 'W:WKc3:Bf8', 'c3 e5'],
    ['king-flight', 'spanish', 'W:WKc3,d4:Bf8', 'c3 e5'],
    ['forward-only', 'english', 'W:We5:Bd4,h8', 'e5 c3'],
    ['must-jump', 'russian', 'W:Wc3,g3:Bd4', 'g3'],
    ['must-jump', 'russian', 'W:Wc3,g3:Bd4', 'c3 b4'],
    ['must-jump', 'spanish', 'W:Wc3,g3:Bd4', 'g3 h4'],
    ['must-continue', 'english', 'W:Wc3:Bd4,f6', 'c3 e5'],
    ['must-continue', 'english', 'W:Wc3:Bd4,f6', 'c3 e5 d6'],
    ['each-landing', 'russian', 'W:Wc3:Bd4,f6', 'c3 g7'],
    ['must-land', 'russian', 'W:WKa1:Bc3,f4', 'a1 d4'],
    ['must-land', 'spanish', 'W:WKa1:Bc3,f4', 'a1 h8'],
    ['move-ended', 'english', 'W:Wb6:Bc7,e7', 'b6 d8 f6'],
    ['most-pieces', 'spanish', 'W:Wa3,g3:BKb4,f4,f6', 'a3'],
    ['most-pieces', 'spanish', 'W:Wa3,g3:BKb4,f4,f6', 'a3 c5'],
    ['most-kings', 'spanish', 'W:Wa3,g3:Bb4,Kf4', 'a3 c5'],
  ];

  test.each(cases)('%s: %s %s, %s', (reason, rules, fen, attempt) => {
    const [state, move] = [positionAt(rules, fen), moveOf(attempt)];
    expect(whyRefused(state, move.path)).toBe(reason);
    expect(() => checkers.applyMove(state, move)).toThrow(REFUSALS[reason]);
  });

  test('for every reason there is', () => {
    expect(new Set(cases.map(([reason]) => reason))).toEqual(new Set(Object.keys(REFUSALS)));
  });
});
