import { describe, expect, test } from '@jest/globals';
import { positionAt } from '../../engine/turns/checkers/testing/positions.js';
import { stateFromFen } from '../../engine/turns/chess/state.js';
import { turnOf } from '../../engine/turns/contract.js';
import { checkersBoard } from '../checkers/board.js';
import { chessBoard } from '../chess/board.js';
import { MoveEntry } from './move-entry.js';

/** White's board. `tap` enters squares as the scene does, and `reply` plays Black's move by its route. */
function seated(rules, view, more = {}) {
  const game = rules.definition;
  const frame = () => {
    const isDue = turnOf(view) === 0;
    const legalMoves = isDue ? game.legalMoves(view) : [];
    return { view, seats: [0], mover: isDue ? 0 : null, waits: !isDue, legalMoves, preferences: {}, ...more };
  };
  const entry = new MoveEntry(rules, frame);
  const tap = (...squares) => {
    for (const square of squares) {
      const outcome = entry.outcomeOf(square, false);
      entry.route = outcome.route ?? [];
      if (outcome.kind === 'complete') entry.queue(entry.candidates[0]);
    }
  };
  const reply = (...route) => {
    view = game.applyMove(
      view,
      game.legalMoves(view).find((move) => `${rules.routeOf(move)}` === `${route}`),
    );
    const move = entry.takeTurn();
    return move && rules.routeOf(move);
  };
  return { entry, tap, reply };
}

describe('a move entered ahead of its turn', () => {
  const chess = (more) => seated(chessBoard, stateFromFen('4k3/8/8/4p3/3P4/5N2/8/4K3 b - - 0 1'), more);

  test.each([
    ['is played when it has become legal', ['e5', 'd4'], ['f3', 'd4']],
    ['is dropped when it has not', ['e5', 'e4'], undefined],
  ])('%s', (_, answer, played) => {
    const { entry, tap, reply } = chess();
    tap('f3', 'd4');
    expect([entry.phase, entry.placement.get('f3')]).toEqual(['queued', { seat: 0, kind: 'n' }]);
    expect(reply(...answer)).toEqual(played);
    expect([entry.phase, entry.route]).toEqual(['entering', []]);
  });

  test('keeps a picked piece through the change of turn', () => {
    const { entry, tap, reply } = chess();
    tap('f3');
    expect(reply('e8', 'e7')).toBeUndefined();
    expect([entry.route, entry.landings.has('e5'), entry.landings.has('d4')]).toEqual([['f3'], true, false]);
  });

  test.each([{ confirms: true }, { waits: false }, { preferences: { premoves: 'off' } }])(
    'cannot be entered with %j',
    (more) => expect(chess(more).entry.movable.size).toBe(0),
  );

  test.each([
    ['a whole capture', 'B:Wc3:Be5,f6', ['c3', 'e5', 'g7']],
    ['a capture that one reply would have made longer', 'B:Wc3:Be5,g7', ['c3', 'e5']],
  ])('can be %s', (_, fen, route) => {
    const { tap, reply } = seated(checkersBoard, positionAt('russian', fen));
    tap(...route);
    expect(reply('e5', 'd4')).toEqual(route);
  });
});

describe('a king put on its rook', () => {
  function holdingKing() {
    const { entry, tap } = seated(chessBoard, stateFromFen('4k3/8/8/8/8/8/3P4/RN2K2R w KQ - 0 1'));
    tap('e1');
    return entry;
  }

  test.each([true, false])('castles, dropped: %s', (isDrop) => {
    expect(holdingKing().outcomeOf('h1', isDrop)).toEqual({ kind: 'complete', route: ['e1', 'g1'] });
  });

  test('is told why it cannot, and no drop picks another piece up', () => {
    expect(holdingKing().outcomeOf('a1', true)).toEqual({ kind: 'refuse', attempt: ['e1', 'c1'], route: [] });
    expect(holdingKing().outcomeOf('d2', true)).toMatchObject({ kind: 'refuse', route: [] });
    expect(holdingKing().outcomeOf('a1', false)).toEqual({ kind: 'extend', route: ['a1'] });
  });
});
