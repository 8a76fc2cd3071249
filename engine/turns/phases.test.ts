import { expect, test } from '@jest/globals';
import { activeSeats } from './contract.js';
import { countdownEnd, goOnVote, GRACE_MS, LAST_CALL_MS } from './phases.js';
import { act, nextDeadline, openMatch, passTime } from './referee.js';
import { restoreMatch, storeMatch } from './replay.js';
import { sampleGame } from './testing/sample-game.js';

/** While everyone stays, the lowest score counts the rounds. */
const inPhases = (seconds) => ({
  ...sampleGame,
  phaseOf: ({ points, seats }) => ({
    number: Math.min(...seats.map((seat) => points[seat])),
    seconds,
    lateMove: { kind: 'stay' },
  }),
});
const open = (seconds, players = 3) => openMatch(inPhases(seconds), { players }, 1, 1000);
const stay = (match, seat, now) => act(match, seat, { kind: 'move', move: { kind: 'stay' } }, now);
const vote = (match, seat, now) => act(match, seat, { kind: 'go-on' }, now);

test('a move does not put the deadline off, and the next phase has its whole time', () => {
  const two = stay(stay(open(60), 2, 20_000), 0, 30_000);
  expect([countdownEnd(two), nextDeadline(two)]).toEqual([61_000, 61_000 + GRACE_MS]);
  expect(countdownEnd(stay(two, 1, 40_000))).toBe(100_000);
});

test('once the time is up, the late move is played for each seat in turn, and replays', () => {
  const match = stay(open(60), 1, 2000);
  const late = nextDeadline(match);
  expect(passTime(match, late - 1)).toBe(match);
  const passed = passTime(passTime(match, late), late);
  expect(passed.plies.map(({ event }) => event.by)).toEqual([1, 0, 2]);
  expect(passTime(passed, late)).toBe(passed);
  expect(restoreMatch(passed.game, storeMatch(passed)).state).toEqual(passed.state);
});

test('a move that comes before the referee has acted still counts', () => {
  const { plies } = act(open(60), 2, { kind: 'move', move: { kind: 'roll' } }, 1e9);
  expect(plies).toMatchObject([{ move: { kind: 'roll' }, event: { by: 2 } }]);
});

test('with no limit, the votes of half the people start a last call, for this phase alone', () => {
  const waiting = stay(stay(open(null), 0, 2000), 1, 3000);
  const one = vote(waiting, 0, 4000);
  expect([nextDeadline(one), goOnVote(one)]).toEqual([null, { votes: [0], needed: 2 }]);
  expect(vote(one, 0, 4500)).toBe(one);
  const passed = vote(one, 1, 5000);
  expect([countdownEnd(passed), goOnVote(passed)]).toEqual([5000 + LAST_CALL_MS, null]);
  const next = passTime(passed, nextDeadline(passed));
  expect([activeSeats(next.state), nextDeadline(next), goOnVote(next).votes]).toEqual([[0, 1, 2], null, []]);
});

test('nobody votes before moving, under a time limit, or in a game without phases', () => {
  expect(() => vote(open(null), 0, 2000)).toThrow('Make your own move');
  for (const match of [open(60), openMatch(sampleGame, { players: 3 }, 1, 0)])
    expect(() => vote(stay(match, 0, 2000), 0, 2000)).toThrow('There is no vote');
});

test('leaving can carry a vote, and can begin the next phase', () => {
  const voted = vote(stay(open(null), 0, 2000), 0, 3000);
  expect(countdownEnd(act(voted, 1, { kind: 'resign' }, 9000))).toBe(9000 + LAST_CALL_MS);
  const timed = stay(stay(open(60), 0, 2000), 1, 3000);
  expect(countdownEnd(act(timed, 2, { kind: 'resign' }, 9000))).toBe(69_000);
});
