import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { moonrace } from '../../engine/turns/moonrace/index.js';
import { centreOf, contains, distance } from '../stage/geometry.js';
import { targetAt } from '../stage/targets.js';
import { Layout } from './layout.js';
import { momentsOf } from './moments.js';
import { Playback } from './playback.js';
import { isCrowded, targetsOf } from './targets.js';

const PHONE = { width: 360, height: 390 };
const options = { players: 4, rockets: 4 };
const layout = new Layout(PHONE, options, 0);

function toFly(fleet, die) {
  const start = moonrace.createGame(options);
  const view = { ...start, rockets: [fleet, ...start.rockets.slice(1)], due: 'fly', die };
  return { options, view, mover: 0, feed: [], names: ['a', 'b', 'c', 'd'] };
}

describe('the board', () => {
  test.each(range(4))('gives seat %i even hops from its pad to its last landing square', (seat) => {
    const hops = range(43).map((step) => distance(layout.step(seat, step), layout.step(seat, step + 1)));
    expect(hops.filter((hop) => Math.abs(hop / layout.unit - 0.95) > 0.07)).toEqual([]);
    expect(contains(layout.die, layout.step(seat, 43))).toBe(false);
  });

  test.each([2, 3, 4])('for %i puts the hangar of whoever looks at the bottom', (players) => {
    for (const seat of range(players)) {
      const { x, y } = centreOf(new Layout(PHONE, { players, rockets: 2 }, seat).hangar(seat));
      expect([Math.round(x), y > 300]).toEqual([180, true]);
    }
  });

  test('on a phone, gives each lit rocket room for a finger, and asks twice only between neighbours', () => {
    const frame = toFly([4, 5, 20, -1], 2);
    const targets = targetsOf(frame, layout, (key) => key);
    const lit = targets.filter(({ enabled }) => enabled);
    expect(lit.map(({ id }) => id)).toEqual(['rocket:0', 'rocket:1', 'rocket:2']);
    for (const { id, rect } of lit)
      expect([targetAt(targets, centreOf(rect)).id, rect.width >= 44]).toEqual([id, true]);
    expect(range(3).map((rocket) => isCrowded(frame, layout, rocket))).toEqual([true, true, false]);
  });
});

test.each([
  [{ kind: 'roll', die: 2, next: 'pass' }, 'roll miss'],
  [{ from: -1, to: 0 }, 'launch'],
  [{ from: 3, to: 6, bumped: { seat: 1, rocket: 0 } }, 'hop1 hop2 hop3 bump'],
  [{ from: 39, to: 41 }, 'hop1 hop2 land'],
  [{ from: 40, to: 41 }, 'hop1'],
])('%j sounds as %s', (event, cues) => {
  const moments = momentsOf(
    [{ by: 0, kind: 'fly', rocket: 0, ...event }],
    moonrace.createGame(options).rockets,
  );
  expect(moments.flatMap(({ cue }) => cue ?? []).join(' ')).toBe(cues);
});

describe('playback', () => {
  afterEach(() => jest.useRealTimers());

  function run(lengths) {
    jest.useFakeTimers();
    const log = [];
    const playback = new Playback(() => log.push('end'));
    playback.add(lengths.map((ms) => ({ ms, start: (given) => log.push(given) })));
    return { playback, log };
  }

  test('hurries only while it is far behind', () => {
    const { log } = run([1000, 1000, 1000, 1000]);
    jest.runAllTimers();
    expect(log).toEqual([600, 600, 1000, 1000, 'end']);
  });

  test('once stopped, starts nothing more', () => {
    const { playback, log } = run([100, 100]);
    playback.stop();
    jest.runAllTimers();
    expect([log, playback.isBusy]).toEqual([[100], false]);
  });
});
