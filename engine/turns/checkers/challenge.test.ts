import { expect, test } from '@jest/globals';
import { range } from '../../core/lists.js';
import { challengeOn, isChallengeOf } from '../challenge.js';
import { challenge } from './challenge.js';
import { checkers } from './index.js';

const january = range(31).map((day) => `2027-01-${String(day + 1).padStart(2, '0')}`);

test('each day opens with four plies of English checkers, all pieces standing and the player to move', () => {
  const boards = january.map((date) => {
    const { options, seed } = challengeOn(challenge, date);
    expect(checkers.parseOptions(options)).toEqual(options);
    const state = checkers.createGame(options, seed);
    expect(state).toMatchObject({ rules: 'english', status: { turn: 1 } });
    expect([state.moves.length, state.board.filter(Boolean).length]).toEqual([4, 24]);
    return JSON.stringify(state.board);
  });
  expect(new Set(boards).size).toBeGreaterThan(25);
});

test("a day's opening stays what it was", () => {
  const { options } = challengeOn(challenge, '2027-01-01');
  expect(options.start.moves.map(({ path }) => path.join('-')).join(' ')).toBe('21-30 42-33 12-21 49-42');
});

test('only the very set-up is that day’s challenge', () => {
  const played = { ...challengeOn(challenge, '2027-01-01'), computers: [0], level: 'hard' };
  const is = (change) => isChallengeOf(challenge, '2027-01-01', { ...played, ...change });
  expect(is({})).toBe(true);
  const others = [
    { seed: 1 },
    { options: { rules: 'english' } },
    { computers: [], level: null },
    { computers: [1] },
    { level: 'easy' },
  ];
  expect(others.filter(is)).toEqual([]);
});

test('an opening must be legal and short', () => {
  const open = (moves) => checkers.createGame(checkers.parseOptions({ start: { moves } }), 0);
  expect(open([{ path: [42, 35] }]).status).toEqual({ kind: 'playing', turn: 1 });
  expect(() => open([{ path: [42, 26] }])).toThrow();
  expect(() => open(Array(9).fill({ path: [42, 35] }))).toThrow(/opening/);
});
