import { expect, test } from '@jest/globals';
import { moverOf, viewOf } from './contract.js';
import { optionsFrom } from './form-options.js';
import { levelsOf, opponentsMove } from './opponent.js';
import { act, openMatch } from './referee.js';
import { gamesWith } from './registry.js';

const noTime = () => () => true;

test.each(gamesWith('computer'))('the strongest level offered for $id can open a game', async (game) => {
  const match = openMatch(game, optionsFrom(game), 1, 0);
  const seat = moverOf(match.state);
  const turn = { view: viewOf(game, match.state, seat), level: levelsOf(game.id).at(-1), seed: 1, ply: 0 };
  const move = await opponentsMove(game.id, turn, noTime);
  expect(act(match, seat, { kind: 'move', move }, 0).plies).toHaveLength(1);
});
