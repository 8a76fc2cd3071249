import { describe, expect, test } from '@jest/globals';
import { dots } from '../../../engine/turns/dots/index.js';
import { decodeSave, encodeSave, recordOf } from './save-format.js';

// As version 1.0.0 wrote it. It must load in every later version.
const SAVE = {
  format: 1,
  key: '0123456789abcdef0123456789abcdef',
  computer: { seat: 1, level: 'normal', version: 1 },
  options: { size: 10, targetCaptures: 5 },
  seed: 'fedcba9876543210fedcba9876543210',
  moves: [
    [5, 4],
    [5, 5],
    [6, 5],
    [9, 9],
    [5, 6],
    [8, 9],
    [4, 5],
  ].map(([x, y]) => ({ x, y })),
  moveTimes: [0, 0, 0, 0, 0, 0, 0],
  ending: null,
  takebacks: 0,
  turnStartedAt: 5000,
  savedAt: 5000,
};
const load = (changes = {}) => decodeSave(dots, JSON.stringify({ ...SAVE, ...changes }), 5000);

test('a save replays to its position and is written back the same', () => {
  expect(load().match.state).toMatchObject({ score: [1, 0], status: { kind: 'playing', turn: 1 } });
  expect(JSON.parse(encodeSave(load(), 5000))).toEqual({ ...SAVE, format: 2, movers: [0, 1, 0, 1, 0, 1, 0] });
});

test('a learning game stays one, and unrated', () => {
  const again = decodeSave(dots, encodeSave(load({ learning: true }), 5000), 5000);
  expect(again.learning).toBe(true);
  expect([again, load()].map((local) => recordOf(local, 5000).assisted)).toEqual([true, false]);
});

test('a flag that fell in format 1 stays under the rule that judged it', () => {
  const ending = { reason: 'timeout', seat: 1 };
  const again = decodeSave(dots, encodeSave(load({ ending }), 5000), 5000);
  expect(again.match.ending).toEqual({ ...ending, formerRule: true });
  expect(load({ format: 2, ending }).match.ending).toEqual(ending);
});

test('an ending keeps its stopped clock', () => {
  const stopped = { seat: 1, spentMs: 700 };
  for (const ending of [
    { reason: 'agreed', stopped },
    { reason: 'resigned', seat: 0, stopped },
  ]) {
    expect(load({ ending }).match.ending).toEqual(ending);
  }
});

test.each([
  ['a later format', { format: 3 }],
  [
    'an illegal move',
    {
      moves: [
        { x: 1, y: 1 },
        { x: 1, y: 1 },
      ],
    },
  ],
  ['unknown options', { options: { size: 11 } }],
  ['an unknown level', { computer: { seat: 1, level: 'genius', version: 1 } }],
  ['an ending without a seat', { ending: { reason: 'resigned' } }],
  ['no key', { key: undefined }],
])('a save with %s is refused', (_name, changes) => {
  expect(() => load(changes)).toThrow();
});

describe('the record', () => {
  const resigned = { ending: { reason: 'resigned', seat: 0 } };

  test('of an honest game is unassisted', () => {
    expect(recordOf(load(resigned), 0)).toMatchObject({
      game: 'dots',
      mode: 'computer',
      assisted: false,
      ...resigned,
    });
  });

  test.each([{ ...resigned, takebacks: 1 }, { ending: { reason: 'agreed' } }])(
    'with %j is assisted',
    (changes) => {
      expect(recordOf(load(changes), 0).assisted).toBe(true);
    },
  );
});
