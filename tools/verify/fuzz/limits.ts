import { gzipSync } from 'node:zlib';
import { stateAt } from '../../../engine/arcade/replay.js';
import { knownRuns } from '../../../engine/arcade/testing/runs.js';
import { range } from '../../../engine/core/lists.js';
import { seededRandom } from '../../../engine/core/random.js';
import { FOOLS_MATE } from '../../../engine/puzzles/testing/mistakes.js';
import { dots } from '../../../engine/turns/dots/index.js';
import type { CallerKind, Family } from '../../../host/testing/family.js';
import { anyRecord, anyRun } from '../../../host/testing/payloads.js';
import { invitation } from '../../../host/testing/samples.js';
import { saveAfter } from '../../../host/testing/shelf-samples.js';
import type { Diagnostics } from '../../../host/wire/index.js';
import { Subject, type Request } from './subject.js';

const KIB = 1024;

interface Excess extends Partial<Omit<Request, 'body'>> {
  name: string;
  url: string;
  status: number;
  /** A buffer is sent as it is, and anything else as JSON. */
  body?: unknown;
  by?: CallerKind;
}

export interface Timing {
  name: string;
  milliseconds: number[];
  problem?: string;
}

const copies = (count: number, value: unknown) => Array<unknown>(count).fill(value);
const api = (path: string) => `/games/api${path}`;

/** One request past each limit on a size that docs/developing/api.md states. */
function oversized(family: Family, match: string): Excess[] {
  const random = seededRandom(1);
  const [record, run] = [anyRecord(dots, random), anyRun(random)];
  const gzipped = { 'Content-Encoding': 'gzip' };
  const bodies = Object.entries({
    '/matches': 16,
    '/records': 512,
    '/play': 128,
    '/arcade/scores': 512,
    '/saves/a-long-save': 512,
    '/mistakes/chess': 128,
    '/playtime': 32,
  });
  const save = saveAfter(family.ids.member, 'ab');
  const past = (name: string, url: string, body: object, by?: CallerKind): Excess => ({
    name,
    url,
    body,
    by,
    status: 400,
  });
  const solve = (name: string, fields: object) =>
    past(name, api('/angles/mixed-1/result'), { play: {}, hints: 0, seconds: 1, ...fields });
  const bomb = gzipSync(Buffer.alloc(64 * KIB * KIB, ' '));
  return [
    ...bodies.flatMap(([path, kib]): Excess[] => {
      const [url, body, status] = [api(path), Buffer.alloc(kib * KIB + 1, ' '), 413];
      return [
        { name: `${path}: ${kib} KiB and a byte`, url, status, body },
        { name: `${path}: the same without a length`, url, status, body, delivery: 'chunked' },
        { name: `${path}: 64 MiB, gzipped`, url, status: 415, body: bomb, headers: gzipped },
      ];
    }),
    {
      ...{ name: 'a backup of 513 MiB', url: api('/admin/restore'), status: 413, by: 'admin' },
      headers: { 'Content-Length': String(513 * KIB * KIB) },
    },
    {
      name: '17 KiB of headers',
      url: api('/matches'),
      status: 431,
      headers: { Prefer: 'x'.repeat(17 * KIB) },
    },
    past('10,001 moves in a record', api('/records'), { ...record, moves: copies(10_001, { x: 1, y: 1 }) }),
    past('40,000 wrong move times', api('/records'), { ...record, moveTimes: copies(40_000, -1) }),
    past('1,001 moves to play', api('/play'), { game: 'dots', moves: copies(1001, { x: 1, y: 1 }) }),
    past('40,001 log entries', api('/arcade/scores'), { ...run, log: copies(40_001, [0, 1]) }),
    past('a run of over 300,000 ticks', api('/arcade/scores'), { ...run, ...endlessRun() }),
    past('a key of 65 characters', api('/records'), { ...record, key: 'k'.repeat(65) }),
    past('8,000 wrong awards', api('/awards/seen'), { ids: copies(8000, 0) }),
    solve('10,001 hints', { hints: 10_001 }),
    solve('1,000,001 seconds', { seconds: 1_000_001 }),
    solve('121 steps in a proof', { play: { steps: copies(121, {}) } }),
    past('a message of 121 characters', api(`/matches/${match}/messages`), { text: '🚀'.repeat(121) }),
    past('a name of 61 characters', '/api/household/members', { name: 'n'.repeat(61) }, 'admin'),
    past('a save of 200,001 characters', api('/saves/a-long-save'), { ...save, text: 'x'.repeat(200_001) }),
    past('a save of 12,501 steps', api('/saves/a-long-save'), { ...save, trail: 'abcd'.repeat(12_501) }),
    past('7 mistakes', api('/mistakes/chess'), { found: copies(7, FOOLS_MATE) }),
    past('a mistake after 401 moves', api('/mistakes/chess'), {
      found: [{ ...FOOLS_MATE, moves: copies(401, FOOLS_MATE.played) }],
    }),
    past('4 stars', api('/lessons/chess'), { lesson: 'rook', stars: 4 }),
    past(
      '101 spans of play',
      api('/playtime'),
      { spans: copies(101, { game: 'dots', from: 1, to: 2 }) },
      'child',
    ),
    past('9 people for a round', api('/rooms/BCDFGH/rounds'), { game: 'durak', people: copies(9, 'a') }),
    past(
      'a visitor’s name of 31 characters',
      '/api/household/visitors/BCDFGH',
      { name: 'n'.repeat(31) },
      'nobody',
    ),
    past('a push address of 8,000 characters', api('/push/unsubscribe'), {
      endpoint: `https://push.example/${'a'.repeat(8000)}`,
    }),
    past('a table of 500', api('/matches'), { game: 'durak', seats: copies(500, { computer: 'easy' }) }),
    past('a board of a million points', api('/matches'), {
      ...invitation(family, random, dots),
      options: { size: 1000 },
    }),
  ];
}

/** A run that is left waiting between rounds never ends. */
function endlessRun(): object {
  for (const { game, recording, ticks } of knownRuns.filter(({ game }) => 'isWaiting' in game)) {
    for (const length of range(recording.log.length).reverse()) {
      const shortened = { ...recording, log: recording.log.slice(0, length) };
      if (game.isWaiting?.(stateAt(game, shortened, 2 * ticks))) return { ...shortened, game: game.id };
    }
  }
  throw new Error('No known run waits between rounds.');
}

/** Fills the host up to each limit on a count, and gives the request that would pass it. */
async function tooMany(family: Family, match: string): Promise<Excess[]> {
  const excesses: Excess[] = [
    {
      name: 'the 1,001st message',
      url: api(`/matches/${match}/messages`),
      status: 409,
      body: { text: 'Hi' },
    },
    {
      name: 'the 1,001st invitation',
      url: api('/matches'),
      status: 409,
      body: invitation(family, seededRandom(1), dots),
    },
    {
      name: 'the 201st member',
      url: '/api/household/members',
      status: 409,
      body: { name: 'Last' },
      by: 'admin',
    },
  ];
  for (const { url, body, by = 'member' } of excesses) {
    for (const index of range(1000)) {
      const sent = by === 'admin' ? { name: `Cousin ${index}` } : body;
      if ((await family.clientOf(by).post(url, sent, { Prefer: 'return=minimal' })).status !== 201) break;
    }
  }
  return excesses;
}

/** Times the refusal of input past each limit. `withCounts` adds the limits that take thousands of requests to reach. */
export function timeLimits(
  repeats: number,
  withCounts: boolean,
): Promise<{ timings: Timing[]; memoryBytes: number }> {
  return Subject.with('household', async (subject) => {
    const { family } = subject;
    const match = await family.inviteGuest();
    await family.ask('guest', 'POST', `/matches/${match}/accept`);
    const timings: Timing[] = [];
    async function time({ name, status, body, by = 'member', headers, ...rest }: Excess) {
      const bytes = body instanceof Buffer ? body : Buffer.from(JSON.stringify(body) ?? '');
      const request = {
        method: 'POST',
        ...rest,
        body: bytes,
        headers: { ...family.headersOf(by), ...headers },
      };
      const timing: Timing = { name, milliseconds: [] };
      await subject.settle();
      while (timing.milliseconds.length < repeats) {
        const outcome = await subject.send(request);
        timing.milliseconds.push(outcome.milliseconds);
        timing.problem ??=
          outcome.problem ?? (outcome.status === status ? undefined : `${outcome.status} ${outcome.body}`);
      }
      timings.push(timing);
    }
    for (const excess of oversized(family, match)) await time(excess);
    if (withCounts) for (const excess of await tooMany(family, match)) await time(excess);
    const { memoryBytes } = await family.ask<Diagnostics>('admin', 'GET', '/admin/diagnostics');
    return { timings, memoryBytes };
  });
}
