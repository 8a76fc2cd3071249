import { expect, test } from '@jest/globals';
import { dominoes } from '../../engine/turns/dominoes/index.js';
import { act, openMatch } from '../../engine/turns/referee.js';
import { occasionsOf } from './occasions.js';

test('when a departure ends a game, all who stayed are told, the last to move among them', () => {
  const game = {
    ...dominoes,
    withoutSeat: (state) => ({
      ...state,
      status: { kind: 'finished', winner: null, reason: 'target', ranks: [1, 1, 1] },
    }),
  };
  const dealt = openMatch(game, { players: 3 }, 1, 0);
  const mover = dealt.state.status.turn;
  const [move] = game.legalMoves(game.viewFor(dealt.state, mover), mover);
  const match = act(dealt, mover, { kind: 'move', move }, 0);
  const ended = act(match, (mover + 1) % 3, { kind: 'resign' }, 0);
  const told = occasionsOf({
    before: { row: { status: 'playing' }, match },
    after: { row: { status: 'finished' }, match: ended },
  });
  expect(told.map(({ seat }) => seat)).toEqual([mover, (mover + 2) % 3].sort());
});
