import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { DAY, HOUR, MINUTE } from '../support/time.js';
import { BELIEVED_AFTER, Clock, openClock } from './clock.js';
import { writeSpans } from './spans.js';

const START = Date.UTC(2030, 0, 1);
const YEAR = 365 * DAY;
const WRONG = [2 * YEAR, DAY, -DAY, -2 * YEAR, -START];

let clock, passed, error;
const system = { date: () => START + passed + error, uptime: () => passed, running: () => passed };
const run = (ms) => ((passed += ms), clock.now());
const setWrongBy = (ms) => ((error = ms), clock.now());
function restart({ off = 0, wrongBy = 0 } = {}) {
  const spans = clock.spans();
  [passed, error] = [passed + off, wrongBy];
  clock = new Clock(system, spans);
}

beforeEach(() => {
  [passed, error] = [0, 0];
  clock = new Clock(system);
  run(30 * DAY);
});

describe.each(WRONG)('a date that is wrong by %d ms', (wrongBy) => {
  test('and set while the host runs changes no age, and neither does putting it right', () => {
    const before = clock.now();
    run(HOUR);
    setWrongBy(wrongBy);
    const during = run(MINUTE);
    run(MINUTE);
    expect([clock.age(before), clock.age(during)]).toEqual([HOUR + 2 * MINUTE, MINUTE]);
    setWrongBy(0);
    expect([clock.age(before), clock.age(during)]).toEqual([HOUR + 2 * MINUTE, MINUTE]);
  });

  test('for a day of several starts makes nothing surely older, and leaves every age right', () => {
    const before = run(HOUR) - 10 * DAY;
    restart({ wrongBy });
    run(HOUR);
    restart({ wrongBy });
    const during = run(HOUR);
    run(20 * HOUR);
    expect(clock.sureAge(before)).toBe(10 * DAY + 22 * HOUR);
    restart();
    run(MINUTE);
    expect([clock.age(before), clock.age(during)]).toEqual([
      10 * DAY + 22 * HOUR + MINUTE,
      20 * HOUR + MINUTE,
    ]);
  });

  test('does not keep what was made under it young on a host that is mostly off', () => {
    restart({ wrongBy });
    const during = run(HOUR);
    restart();
    run(HOUR);
    restart({ off: 21 * DAY });
    expect(clock.age(during)).toBeGreaterThanOrEqual(20 * DAY);
  });
});

test('time off counts at once, and surely when the new date has stood for a week', () => {
  const stamp = run(HOUR);
  run(HOUR);
  restart({ off: YEAR });
  expect([clock.age(stamp), clock.sureAge(stamp)]).toEqual([YEAR + HOUR, HOUR]);
  run(BELIEVED_AFTER + HOUR);
  expect(clock.sureAge(stamp)).toBe(YEAR + BELIEVED_AFTER + 2 * HOUR);
});

test('in 1970 the date goes on from the last one known', () => {
  const last = clock.now();
  restart({ off: DAY, wrongBy: -START });
  expect(run(HOUR)).toBe(last + HOUR);
});

test('a first start with a late date is not sure of what an earlier version stored', () => {
  error = 2 * YEAR;
  clock = new Clock(system);
  run(DAY);
  expect([clock.age(START), clock.sureAge(START)]).toEqual([2 * YEAR + 31 * DAY, DAY]);
});

test('its spans outlast a restart, and a damaged file only forgets them', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'isputnik-'));
  const dbPath = join(folder, 'games.sqlite');
  await writeSpans(dbPath, clock.spans());
  expect((await openClock(dbPath, system)).sureAge(START)).toBe(30 * DAY);
  writeFileSync(`${dbPath}.clock`, '[{"run"');
  expect((await openClock(dbPath, system)).sureAge(START)).toBe(0);
  rmSync(folder, { recursive: true });
});
