import { expect, test } from '@jest/globals';
import { fuzzBackups } from './backups.js';
import { timeLimits } from './limits.js';
import { Mutator } from './mutate.js';
import { fuzzParsers, PARSERS } from './parsers.js';
import { aimsOf, fuzzRequests } from './requests.js';
import { Subject } from './subject.js';
import { Tally } from './tally.js';

test('every parser takes some near misses, and refuses the rest by name', () => {
  const tally = new Tally();
  fuzzParsers(PARSERS.length * 60, new Mutator(1), tally);
  expect(tally.faults).toEqual([]);
  expect([...tally.targets].flatMap(([name, { taken }]) => (taken > 0 ? name : []))).toEqual(
    PARSERS.map(([name]) => name),
  );
});

test('every route stands garbled requests', async () => {
  const tally = new Tally();
  await fuzzRequests('household', 250, new Mutator(1), tally);
  expect(tally.faults).toEqual([]);
  expect(tally.targets.size).toBe(aimsOf('household').length);
});

test('a damaged backup is refused, or leaves everything usable', async () => {
  const tally = new Tally();
  await fuzzBackups('gateway', 3, new Mutator(1), tally);
  expect(tally.faults).toEqual([]);
  expect([...tally.targets.keys()]).toEqual(['backups', 'backups of the original']);
});

test('input past each limit on a size is refused, on a connection that stays usable', async () => {
  const { timings } = await timeLimits(1, false);
  expect(timings.filter(({ problem }) => problem)).toEqual([]);
  expect(timings.length).toBeGreaterThan(20);
});

test('an address that cannot be parsed is refused, and the fuzzer would notice a refusal that wrote', () =>
  Subject.with('gateway', async (subject) => {
    const get = (url) => subject.send({ method: 'GET', url, headers: {} });
    await subject.settle();
    for (const url of ['http://[/games/', 'http://'])
      expect(await get(url)).toMatchObject({ status: 400, problem: undefined });
    await subject.family.inviteGuest();
    expect((await get('/games/api/me')).problem).toBe('A 401 changed matches, match_seats');
  }));
