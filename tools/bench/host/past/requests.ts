import { puzzleGames } from '../../../../engine/puzzles/registry.js';
import type { Route } from '../../../../host/routing/route.js';
import { DAY, HOUR, iso } from '../../../../host/support/time.js';
import type { CallerKind, Family, Mode } from '../../../../host/testing/family.js';
import { anyKey } from '../../../../host/testing/payloads.js';
import type { Sampler } from '../../../../host/testing/sampler.js';
import { nameOf, routesOf, samplerFor } from '../../../../host/testing/samples.js';
import { saveAfter } from '../../../../host/testing/shelf-samples.js';
import type { PuzzleProgress } from '../../../../host/wire/index.js';

/** Their job is the whole history, so they grow with it. Every other route is measured. */
export const WHOLE_HISTORY = [
  ...['GET /admin/backup', 'GET /admin/backups/:day', 'GET /admin/copies/:id'],
  ...['POST /admin/restore', 'POST /admin/restore/copies/:id', 'POST /admin/restore/undo'],
];

export interface Asked {
  /** The route's, and for a further form of it what is different. */
  name: string;
  route: Route;
  sampler: Sampler;
}

/** As a page in Moscow names it, and a whole month at least, whatever today is. UTC's would be the easier question. */
function startOfMonth(): string {
  const day = new Date(Date.now() - 30 * DAY);
  return iso(Date.UTC(day.getUTCFullYear(), day.getUTCMonth()) - 3 * HOUR);
}

const copies = new WeakMap<Family, Map<string, Record<string, string>>>();

/** As a device asks that had the member's solves a round ago. */
const sinceLastTime =
  (game: string): Sampler =>
  async (family) => {
    const queries = copies.get(family) ?? new Map<string, Record<string, string>>();
    const query = queries.get(game);
    const path = `/${game}/me?${new URLSearchParams(query)}`;
    const { mark, kept, solves } = await family.ask<PuzzleProgress>('member', 'GET', path);
    copies.set(family, queries.set(game, { mark, known: String(kept + solves.length) }));
    return { query };
  };

const by =
  (kind: CallerKind, body?: () => object): Sampler =>
  () => ({ by: kind, body: body?.() });
const aMinuteOfPlay = () => ({ spans: [{ game: 'dots', from: Date.now() - 60_000, to: Date.now() }] });

/** Forms that read more of the history than the route's own sample does. One with no more to its name replaces that. */
const FORMS: Readonly<Record<string, Sampler>> = {
  ...Object.fromEntries(puzzleGames.map(({ id }) => [`GET /${id}/me`, sinceLastTime(id)])),
  'GET /stats': () => ({ query: { since: startOfMonth() } }),
  'GET /stats, with no new result': () => ({ query: { since: startOfMonth() } }),
  'GET /stats/:game/trend, of an arcade game': () => ({ params: { game: 'sputnik' } }),
  'GET /stats/:game/trend, of puzzles': () => ({ params: { game: 'chess-tactics' } }),
  'GET /records, of all games': () => ({}),
  'GET /admin/events, of all kinds': () => ({}),
  'GET /admin/events, of a rare kind': () => ({ query: { level: 'warn' } }),
  'GET /me, by a child': by('child'),
  'GET /playtime, by a child': by('child'),
  'POST /playtime, by a child': by('child', aMinuteOfPlay),
  'POST /saves/:id, closing one': ({ ids }, random) => ({
    params: { id: anyKey(random) },
    body: saveAfter(ids.member, 'ab', { text: null }),
  }),
};

/** Behind the gateway every route that it has, and in a household the rest. */
export function requestsIn(mode: Mode): Asked[] {
  const elsewhere = mode === 'household' ? routesOf('gateway').map(nameOf) : [];
  return routesOf(mode).flatMap((route) => {
    const own = nameOf(route);
    if ([...WHOLE_HISTORY, ...elsewhere].includes(own)) return [];
    const forms = Object.entries({ [own]: samplerFor(route), ...FORMS });
    return forms
      .filter(([name]) => name.split(',')[0] === own)
      .map(([name, sampler]) => ({ name, route, sampler }));
  });
}

const get = (...paths: string[]) => paths.map((path) => `GET ${path}`);

/** What each page asks as it opens, beyond the first, which every page does. */
export const PAGES: Readonly<Record<string, readonly string[]>> = {
  'Every page': get(
    '/me',
    '/summary',
    '/stream',
    '/saves',
    '/rooms',
    '/api/games/members',
    '/api/household/device',
  ),
  Lobby: get('/matches', '/big-screen', '/awards/new', '/puzzles/daily', '/presence', '/admin/copies'),
  'A match': get('/matches/:id', '/matches', '/records/:id/figures', '/api/games/guest-invites'),
  'A game on the device': get('/saves/:id', '/strengths/:game', '/challenges'),
  'An arcade game': get('/stats, with no new result', '/arcade/runs/:id'),
  'A puzzle': get('/angles/me', '/angles/board', '/angles/:id/proofs', '/puzzles/daily', '/puzzles/calendar'),
  Tactics: get('/chess-tactics/me', '/puzzles/daily', '/mistakes/:game'),
  Lessons: get('/lessons/:game'),
  'History and a replay': get('/records, of all games', '/records/:id'),
  'Family board': get('/stats', '/awards', '/stats/:game/trend'),
  'A room and its screen': get('/rooms/:code', '/big-screen', '/matches/:id/view'),
  'A child’s pages': get('/me, by a child', '/playtime, by a child'),
  'Mission control': [
    ...get(
      '/api/household/members',
      '/api/household/devices',
      '/api/household/guest-links',
      '/admin/children',
    ),
    ...get('/admin/channels', '/admin/diagnostics', '/admin/events, of all kinds', '/admin/log'),
    ...get('/admin/copies', '/admin/restore/undo'),
  ],
};
