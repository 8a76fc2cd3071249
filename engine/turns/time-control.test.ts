import { describe, expect, test } from '@jest/globals';
import { deadlineOf, readClock } from './clock.js';
import { hasSecrets, turnOf } from './contract.js';
import { optionsFrom } from './form-options.js';
import { act, enforceClock, openMatch } from './referee.js';
import { requireGame, turnGames } from './registry.js';
import { restoreMatch, storeMatch } from './replay.js';
import { clockId, clockNamed, controlOf, lowTimeMs } from './time-control.js';

const DAY = 86_400_000;

const EXTREMES = [{ minutes: 1, increment: 0 }, { minutes: 180, increment: 60 }, { days: 1 }, { days: 14 }];

function moveAt(match, now) {
  const seat = turnOf(match.state);
  return act(match, seat, { kind: 'move', move: match.game.legalMoves(match.state, seat)[0] }, now);
}

describe.each(turnGames.filter((game) => !hasSecrets(game)))('$id', (game) => {
  const timed = (clock) => ({ ...optionsFrom(game), clock });

  test.each(EXTREMES)('takes %j, from a form too', (clock) => {
    expect(game.parseOptions(timed(clock))).toEqual(timed(clock));
    expect(optionsFrom(game, { clock: clockId(clock) })).toEqual(timed(clock));
  });

  test.each([
    [{ minutes: 0, increment: 0 }, 'minutes must be a whole number from 1 to 180'],
    [{ minutes: 181, increment: 0 }, 'minutes'],
    [{ minutes: 1.5, increment: 0 }, 'minutes'],
    [{ minutes: 5, increment: 61 }, 'increment must be a whole number from 0 to 60'],
    [{ days: 15 }, 'days must be a whole number from 1 to 14'],
    [{ days: 1, minutes: 5, increment: 0 }, 'either'],
  ])('refuses %j', (clock, why) => {
    expect(() => game.parseOptions(timed(clock))).toThrow(why);
  });

  test('is lost on time, and replays so', () => {
    let match = openMatch(game, timed({ minutes: 2, increment: 0 }), 1, 0);
    while (deadlineOf(match) === null) match = moveAt(match, 0);
    expect(enforceClock(match, 119_999)).toBe(match);
    const { status } = restoreMatch(game, storeMatch(enforceClock(match, 120_000))).state;
    expect(status).toMatchObject({ reason: 'timeout', winner: 1 - turnOf(match.state) });
  });
});

test('a race of three has no clock', () => {
  const race = requireGame('moonrace');
  expect(optionsFrom(race, { players: '3', clock: '5+0' })).not.toHaveProperty('clock');
  expect(() => race.parseOptions({ players: 3, clock: { days: 1 } })).toThrow('only for two');
});

test('days count from the start, are given afresh for each move, and are multiplied by odds', () => {
  const options = { clock: { days: 3 }, start: { odds: 'double-time', helped: 1 } };
  const opened = openMatch(requireGame('chess'), options, 0, 0);
  expect(deadlineOf(opened)).toBe(3 * DAY);
  const match = moveAt(moveAt(opened, 2 * DAY), 7 * DAY);
  expect(readClock(match, 8 * DAY)).toMatchObject({ left: [2 * DAY, 6 * DAY], running: 0 });
});

test.each([undefined, 'none', '0+0', '181+0', '5+61', '0d', '15d', '5'])('%j names no clock', (id) => {
  expect(clockNamed(id)).toBeNull();
});

test('the warning comes later on a shorter clock', () => {
  const clocks = ['1+0', '3+2', '30+0', '3d'].map((id) => controlOf(clockNamed(id)));
  expect(clocks.map(lowTimeMs)).toEqual([10_000, 22_500, 60_000, 3_600_000]);
});
