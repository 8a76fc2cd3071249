import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { LEVELS } from '../../../engine/turns/computer.js';
import { gentleMoodOf, moodOf } from './moods.js';

const PAIRS = [0, 1, 0, 1];
const playing = (turn, more = {}) => ({
  phase: 'playing',
  delay: null,
  view: { status: { kind: 'playing', turn } },
  ...more,
});
const finished = (winner) => playing(0, { view: { status: { kind: 'finished', winner, reason: 'agreed' } } });

test('a computer thinks on its turn, unless it has stalled or the game is a replay', () => {
  const moods = [playing(1), playing(0), playing(1, { delay: 'stalled' }), playing(1, { phase: 'replay' })];
  expect(moods.map((state) => moodOf(state, PAIRS, 1))).toEqual([
    'thinking',
    undefined,
    undefined,
    undefined,
  ]);
});

test('it shares its partner’s good news, and minds the others’ even while it thinks', () => {
  expect([0, 1, 3].map((seat) => moodOf(playing(1), PAIRS, 1, seat))).toEqual([
    'upset',
    'pleased',
    'pleased',
  ]);
});

test('the result outweighs the last capture', () => {
  expect([1, 0, null].map((winner) => moodOf(finished(winner), [0, 1], 1, 0))).toEqual([
    'won',
    'lost',
    'pleased',
  ]);
});

test.each([...LEVELS, 'match', 'custom'])('the drawing of %s has every mood', (character) => {
  const drawing = readFileSync(
    new URL(`../../../assets/art/characters/${character}.svg`, import.meta.url),
    'utf8',
  );
  const ids = [...drawing.matchAll(/ id="(\w+)"/g)].map(([, id]) => id);
  expect(ids).toEqual(['thinking', 'pleased', 'upset', 'won', 'lost']);
});

test('in a learning game it smiles at the learner’s good news and at any ending, and not at its own capture', () => {
  expect(gentleMoodOf(playing(0), PAIRS, 1, 0)).toBe('pleased');
  expect(gentleMoodOf(playing(0), PAIRS, 1, 1)).toBeUndefined();
  expect([0, 1].map((winner) => gentleMoodOf(finished(winner), [0, 1], 1))).toEqual(['pleased', 'pleased']);
});
