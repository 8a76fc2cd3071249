import { expect, test } from '@jest/globals';
import { range, sum } from '../../../engine/core/lists.js';
import { chess } from '../../../engine/turns/chess/index.js';
import { optionsFrom } from '../../../engine/turns/form-options.js';
import { gamesWith } from '../../../engine/turns/registry.js';
import { playGame } from './duel.js';
import { playerNamed } from './players.js';
import { grabber } from './rivals/grabber.js';

/** Where games are short and luck counts for much, it takes more of them. The full measure is the arena's. */
const GAMES = { chess: 10, dots: 4, gomoku: 6, moonrace: 100, starbattle: 30 };

test('the grabber takes what it can', () => {
  const opening = [
    { from: 'e2', to: 'e4' },
    { from: 'd7', to: 'd5' },
  ];
  const view = opening.reduce((state, move) => chess.applyMove(state, move), chess.createGame({}, 0));
  for (const seed of range(5))
    expect(grabber({ game: chess }).chooseMove({ view, seed, ply: 2 })).toEqual({ from: 'e4', to: 'd5' });
});

test.each(gamesWith('computer'))('the grabber scores 60% or more against Beginner in $id', async (game) => {
  const terms = { game, options: optionsFrom(game), ms: 1 };
  const players = [await playerNamed('grabber', terms), await playerNamed('beginner', terms)];
  const scores = [];
  for (const index of range(GAMES[game.id] ?? 12)) {
    const { winner } = await playGame({ terms, players, seed: 1, opening: 0 }, index);
    scores.push(winner === null ? 0.5 : 1 - winner);
  }
  expect(sum(scores) / scores.length).toBeGreaterThanOrEqual(0.6);
});
