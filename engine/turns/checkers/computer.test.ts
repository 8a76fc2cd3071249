import { expect, test } from '@jest/globals';
import { range } from '../../core/lists.js';
import { seededRandom } from '../../core/random.js';
import { computer } from './computer.js';
import { checkers } from './index.js';
import { playAll, positionAt, spell } from './testing/positions.js';

const choose = (state, level, seed, budget = 4000) =>
  computer.chooseMove(state, { level, random: seededRandom(seed), budget });
const choicesOf = (state, level, tries) =>
  new Set(range(tries).map((seed) => spell(choose(state, level, seed))));

test.each(['normal', 'hard'])('%s gives one man to take two', (level) => {
  const shot = positionAt('english', 'W:Wa3,b4,c3,d2,d4:Ba5,b6,d6,h6,h8');
  expect(choicesOf(shot, level, 5)).toEqual(new Set(['b4 c5']));
});

test('easy sometimes puts a man where it is lost for nothing, and normal never does', () => {
  const state = positionAt('russian', 'W:Wc3,g1:Be5,h8');
  expect(choicesOf(state, 'easy', 30)).toContain('c3 d4');
  expect(choicesOf(state, 'normal', 30)).not.toContain('c3 d4');
});

test('hard, when it is losing, takes a draw by repetition', () => {
  const state = playAll(positionAt('english', 'W:WKg1:BKb8,Kd8,Kf8'), 'g1 h2', 'b8 a7', 'h2 g1', 'a7 b8');
  expect(choicesOf(state, 'hard', 5)).toEqual(new Set(['g1 h2']));
});

test('hard drives a lone short king out of the double corner', () => {
  let state = positionAt('english', 'W:WKb6,Kd6:BKg1');
  while (state.status.kind === 'playing') state = checkers.applyMove(state, choose(state, 'hard', 1, 20_000));
  expect(state.status.winner).toBe(0);
});

test('a budget of nothing still gives a legal move', () => {
  const state = checkers.createGame({ rules: 'spanish' }, 0);
  expect(checkers.legalMoves(state)).toContainEqual(choose(state, 'hard', 1, 0));
});
