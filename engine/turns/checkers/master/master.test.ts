import { expect, test } from '@jest/globals';
import { range } from '../../../core/lists.js';
import { seededRandom } from '../../../core/random.js';
import { computer } from '../computer.js';
import { checkers } from '../index.js';
import { RULE_SET_IDS } from '../rule-sets.js';
import { playAll, positionAt, spell } from '../testing/positions.js';
import { master } from './index.js';
import { TERM_COUNT } from './terms.js';
import { WEIGHTS } from './weights.js';

function choose(state, polls, seed = 1) {
  let asked = 0;
  const move = master.chooseMove(state, { random: seededRandom(seed), shouldStop: () => ++asked >= polls });
  return { move, asked };
}

test.each(RULE_SET_IDS)('the %s weights were fitted to the present terms', (rules) => {
  expect(WEIGHTS[rules]).toHaveLength(TERM_COUNT);
});

test('it gives one man to take two', () => {
  const shot = positionAt('english', 'W:Wa3,b4,c3,d2,d4:Ba5,b6,d6,h6,h8');
  expect(spell(choose(shot, 10).move)).toBe('b4 c5');
});

test('when it is losing, it takes a draw by repetition', () => {
  const state = playAll(positionAt('english', 'W:WKg1:BKb8,Kd8,Kf8'), 'g1 h2', 'b8 a7', 'h2 g1', 'a7 b8');
  expect(spell(choose(state, 10).move)).toBe('g1 h2');
});

test.each([
  ['english', 'two kings against one in the double corner', 'W:WKb6,Kd6:BKg1'],
  ['english', 'three kings against two', 'W:WKb6,Kd6,Kf6:BKg1,Kc1'],
  ['spanish', 'four kings against one', 'W:WKa1,Kc1,Ke1,Kg1:BKb8'],
])('it wins the %s ending of %s within the draw counts', (rules, _, fen) => {
  const defence = { level: 'hard', random: seededRandom(1), budget: 2000 };
  let state = positionAt(rules, fen);
  while (state.status.kind === 'playing') {
    const move = state.toMove === 0 ? choose(state, 30).move : computer.chooseMove(state, defence);
    state = checkers.applyMove(state, move);
  }
  expect(state.status.winner).toBe(0);
});

test.each([
  ['its only move', 'W:Wc3,g1:Bd4,h8,b8'],
  ['a win that it has seen', 'W:WKa1,c1,e1:Bh6'],
])('it does not wait to be stopped before %s', (_, fen) => {
  expect(choose(positionAt('russian', fen), 200).asked).toBeLessThan(200);
});

test('it does not always open alike', () => {
  const start = checkers.createGame({ rules: 'russian' }, 0);
  expect(new Set(range(8).map((seed) => spell(choose(start, 2, seed).move))).size).toBeGreaterThan(1);
});
