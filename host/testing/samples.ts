import { pick, type Random } from '../../engine/core/random.js';
import { puzzleGames } from '../../engine/puzzles/registry.js';
import { FOOLS_MATE } from '../../engine/puzzles/testing/mistakes.js';
import { hasSecrets } from '../../engine/turns/contract.js';
import { gamesForTwo } from '../../engine/turns/registry.js';
import { readConfig } from '../config/config.js';
import { routesFor } from '../routes.js';
import type { Route } from '../routing/route.js';
import type {
  ArcadeReceipt,
  DailyBackups,
  KeptCopies,
  Devices,
  PuzzleProgress,
  TvCode,
} from '../wire/index.js';
import { CHILD_SAMPLERS } from './child-samples.js';
import { settingsFor, type Family, type Mode } from './family.js';
import { tokenIn } from './household.js';
import { anyKey, anyOpening, anyOptions, anyRecord, anyRun, anySolved } from './payloads.js';
import { ROOM_SAMPLERS } from './room-samples.js';
import type { Sample, Sampler } from './sampler.js';
import { SHELF_SAMPLERS } from './shelf-samples.js';

/** A request that the host would take. */
export const nameOf = (route: Route): string => `${route.method} ${route.path.replace('/games/api', '')}`;

export const routesOf = (mode: Mode): Route[] => routesFor(readConfig(settingsFor(mode)).auth);

export function urlOf(template: string, { params = {}, query }: Sample): string {
  const path = template.replace(/:(\w+)/g, (_, name: string) => params[name] ?? '');
  return query ? `${path}?${new URLSearchParams(query)}` : path;
}

const invited = async (family: Family): Promise<Sample> => ({ params: { id: await family.inviteGuest() } });

/** The guest's match, on the big screen, with a move by each. */
const playing =
  (body?: object, query?: Sample['query']): Sampler =>
  async (family) => {
    const id = await family.inviteGuest();
    await family.ask('guest', 'POST', `/matches/${id}/accept`);
    await family.ask('member', 'POST', `/matches/${id}/big-screen`, { shared: true });
    for (const [moveCount, by] of (['member', 'guest'] as const).entries())
      await family.ask(by, 'POST', `/matches/${id}/moves`, { move: { x: moveCount, y: 0 }, moveCount });
    return { params: { id }, body, query };
  };

/** Sketch with no time limit, in which only the member has drawn. */
async function waitingForOthers(family: Family): Promise<Sample> {
  const seats = Object.entries(family.ids).map(([name, id]) => ({ id, name }));
  const request = { game: 'sketch', options: { seconds: null }, seats };
  const { id } = await family.ask<{ id: string }>('member', 'POST', '/matches', request);
  for (const by of ['onlooker', 'admin'] as const) await family.ask(by, 'POST', `/matches/${id}/accept`);
  const move = { kind: 'draw', strokes: [[0, 0, '1010f0f0']] };
  await family.ask('member', 'POST', `/matches/${id}/moves`, { move, moveCount: 0 });
  return { params: { id } };
}

export function invitation(family: Family, random: Random, game = pick(random, gamesForTwo)) {
  const opponent = { id: family.ids.onlooker, name: 'Ilya' };
  return { game: game.id, options: anyOptions(game, random, 2), opponent, seat: 0 };
}

/** Between the member and the admin, since a guest gets no rematch. */
async function finished(family: Family, random: Random): Promise<Sample> {
  const request = { ...invitation(family, random), opponent: { id: family.ids.admin, name: 'Admin' } };
  const { id } = await family.ask<{ id: string }>('member', 'POST', '/matches', request);
  for (const step of ['accept', 'resign']) await family.ask('admin', 'POST', `/matches/${id}/${step}`);
  return { params: { id } };
}

export const backupOf = async (family: Family): Promise<Blob> =>
  (await family.clientOf('admin').fetch('GET', '/admin/backup')).blob();

const ownMember = async (family: Family, body?: object): Promise<Sample> => {
  if (body) await family.spare();
  return { params: { id: family.ids.member }, body };
};

const joinToken = async (family: Family) => tokenIn((await family.addMember()).link.url);
const tvCode = (family: Family) => family.ask<TvCode>('nobody', 'POST', '/api/household/codes');

/** A second device of the member's, so that they stay signed in without it. */
async function spareDevice(family: Family): Promise<Sample> {
  await family.spare();
  const { member: id } = family.ids;
  const { url } = await family.ask<{ url: string }>('member', 'POST', `/api/household/members/${id}/links`);
  await family.ask('nobody', 'POST', '/api/household/join', { token: tokenIn(url) });
  const { devices } = await family.ask<Devices>('member', 'GET', `/api/household/members/${id}/devices`);
  return { params: { id, device: devices.find(({ current }) => !current)?.id ?? '' } };
}

async function guestLink(family: Family): Promise<Sample> {
  await family.inviteGuest();
  return { params: { id: family.guestLink.id } };
}

const anyGame: Sampler = (_, random) => ({ params: { game: pick(random, gamesForTwo).id } });

const puzzleSamplers = puzzleGames.flatMap((game): [string, Sampler][] => [
  [
    `POST /${game.id}/:id/result`,
    (_, random) => {
      const { id, work } = anySolved(game, random);
      const effort = {
        hints: 0,
        tries: 1,
        seconds: 30,
        date: '2026-03-04',
        finishedAt: '2026-03-04T05:06:07Z',
      };
      return { params: { id }, body: { play: work, ...effort } };
    },
  ],
  [
    `GET /${game.id}/me`,
    async (family) => {
      const { mark } = await family.ask<PuzzleProgress>('member', 'GET', `/${game.id}/me`);
      return { query: { mark, known: '1' } };
    },
  ],
  [`GET /${game.id}/:id/proofs`, (_, random) => ({ params: { id: anySolved(game, random).id } })],
]);

/** One that holds today's games, so that restoring it takes nothing from under other samples. */
const keptCopy: Sampler = async (family) => {
  await family.ask('admin', 'POST', '/admin/restore', await backupOf(family));
  const { copies } = await family.ask<KeptCopies>('admin', 'GET', '/admin/copies');
  return { params: { id: copies[0]?.id ?? '' } };
};

const SAMPLERS: Readonly<Record<string, Sampler>> = {
  'POST /matches': (family, random) => ({ body: invitation(family, random) }),
  'POST /matches/:id/accept': async (family) => ({ ...(await invited(family)), by: 'guest' }),
  'POST /matches/:id/decline': async (family) => ({ ...(await invited(family)), by: 'guest' }),
  'POST /matches/:id/cancel': invited,
  'POST /matches/:id/rematch': finished,
  'GET /matches/:id': playing(undefined, { legal: '1', as: 'onlooker' }),
  'GET /matches/:id/view': playing(undefined, { ply: '1', as: 'onlooker' }),
  'POST /matches/:id/moves': playing({
    move: { x: 5, y: 5 },
    moveCount: 2,
    moveId: 'move-one',
    takebacks: 0,
  }),
  'POST /matches/:id/resign': playing(),
  'POST /matches/:id/go-on': waitingForOthers,
  'POST /matches/:id/draw': playing({ action: 'offer' }),
  'POST /matches/:id/takeback': playing({ action: 'offer' }),
  'POST /matches/:id/big-screen': playing({ shared: false }),
  'POST /matches/:id/read': playing({ upTo: 0 }),
  'POST /matches/:id/messages': playing({ text: 'Good luck', after: 0 }),
  'GET /stream': () => ({ query: { as: 'onlooker' } }),

  ...ROOM_SAMPLERS,
  ...CHILD_SAMPLERS,
  ...SHELF_SAMPLERS,

  'POST /play'(_, random) {
    const game = pick(
      random,
      gamesForTwo.filter((each) => !hasSecrets(each)),
    );
    // The route replays every game with the seed 0, which decides its dice.
    const { options, moves } = anyOpening(game, random, 30, 0);
    return { body: { game: game.id, options, moves, computer: { seat: 1, level: 'easy' } } };
  },
  'POST /arcade/scores': (_, random) => ({ body: anyRun(random) }),
  async 'GET /arcade/runs/:id'(family, random) {
    const { run } = await family.ask<ArcadeReceipt>('member', 'POST', '/arcade/scores', anyRun(random));
    return { params: { id: String(run) } };
  },
  'GET /stats': () => ({ query: { since: '2026-03-01T00:00:00+03:00' } }),
  'GET /stats/:game/trend': anyGame,
  'POST /me/preferences': () => ({ body: { confirmsMoves: true } }),
  'POST /awards/seen': () => ({ body: { ids: ['first-win'] } }),
  'POST /records': (_, random) => ({ body: anyRecord(pick(random, gamesForTwo), random) }),
  'POST /computer-results': (_, random) => ({
    body: { key: anyKey(random), game: 'chess', level: 'easy', result: 'won', strength: 40 },
  }),
  'GET /records': () => ({ query: { game: 'dots', cursor: '9_2026-03-05T00:00:00.000Z', limit: '2' } }),
  'GET /records/:id': finished,
  'GET /records/:id/figures': finished,
  'GET /strengths/:game': anyGame,
  'GET /me': ({ ids }) => ({ query: { also: ids.member } }),
  'GET /members/:id/avatar': ({ ids }) => ({ params: { id: ids.member } }),
  'POST /members/:id/avatar': ({ ids }) => ({ params: { id: ids.member }, body: { avatar: 'owl' } }),
  ...Object.fromEntries(puzzleSamplers),
  'GET /lessons/:game': () => ({ params: { game: 'chess' } }),
  'POST /lessons/:game': () => ({ params: { game: 'chess' }, body: { lesson: 'rook', stars: 2 } }),
  'GET /mistakes/:game': () => ({ params: { game: 'chess' } }),
  'POST /mistakes/:game': () => ({
    params: { game: 'chess' },
    body: { found: [FOOLS_MATE], solved: ['an-old-mistake'] },
  }),

  'GET /admin/events': () => ({ query: { level: 'info', event: 'match', page: '2', pageSize: '10' } }),
  'GET /admin/log': () => ({ query: { lines: '10' } }),
  async 'GET /admin/backups/:day'(family) {
    const { backups } = await family.ask<DailyBackups>('admin', 'GET', '/admin/backups');
    return { params: { day: backups[0]?.day ?? '' } };
  },
  'GET /admin/copies/:id': keptCopy,
  'POST /admin/restore/copies/:id': keptCopy,
  'POST /admin/restore': async (family) => ({ body: await backupOf(family) }),
  async 'POST /admin/restore/undo'(family) {
    await family.ask('admin', 'POST', '/admin/restore', await backupOf(family));
    return {};
  },

  'POST /api/household/preview': async (family) => ({ body: { token: await joinToken(family) } }),
  'POST /api/household/setup': (family) => ({ body: { token: family.setupToken, name: 'Vera', lang: 'ru' } }),
  'POST /api/household/copies': (family) => ({ body: { token: family.setupToken } }),
  'POST /api/household/recover': (family) => ({ body: { token: family.setupToken, copy: 'any' } }),
  'POST /api/household/join': async (family) => ({
    body: { token: await joinToken(family), share: false, lang: 'ru' },
    by: 'nobody',
    signsOut: true,
  }),
  'POST /api/auth/logout': () => ({ signsOut: true }),
  'POST /api/household/members': (_, random) => ({ body: { name: anyKey(random), lang: 'fa' } }),
  'PATCH /api/household/members/:id': (family) => ownMember(family, { lang: 'ru', theme: 'dark' }),
  'DELETE /api/household/members/:id': async (family) => ({
    params: { id: (await family.addMember()).member.id },
  }),
  'POST /api/household/members/:id/links': (family) => ownMember(family, {}),
  'POST /api/household/members/:id/pin': (family) => ownMember(family, { pin: null }),
  'GET /api/household/members/:id/devices': (family) => ownMember(family),
  'DELETE /api/household/members/:id/devices/:device': spareDevice,
  'DELETE /api/household/devices/:device': spareDevice,
  'POST /api/household/device/switch': (family) => ({ body: { member: family.ids.member, pin: '1234' } }),
  'POST /api/household/device/lock': () => ({ signsOut: true }),
  'POST /api/household/device/confirm': () => ({ body: { pin: '1234' } }),
  'POST /api/household/device/activity': () => ({ body: { touched: true, playing: false } }),
  'POST /api/household/device/members': (family) => ({ body: { member: family.ids.admin } }),
  async 'POST /api/household/codes/approve'(family) {
    await family.spare();
    return { body: { code: (await tvCode(family)).code, members: [family.ids.member] } };
  },
  'POST /api/household/codes/claim': async (family) => ({ body: { token: (await tvCode(family)).token } }),
  async 'POST /api/games/guest-invites'(family, random) {
    await family.spare();
    const { game, options } = invitation(family, random);
    return { body: { game, options, seat: 1, guestName: 'Tom', days: 7 } };
  },
  'GET /api/games/guest-invites': () => ({ query: { match: 'any' } }),
  'POST /api/games/guest-invites/:id/renew': guestLink,
  'DELETE /api/games/guest-invites/:id': guestLink,
  async 'POST /push/subscribe'(family) {
    const { key } = await family.ask<{ key: string }>('member', 'GET', '/push/key');
    const unknown = {
      endpoint: 'https://push.example/a',
      keys: { p256dh: 'A'.repeat(87), auth: 'A'.repeat(22) },
    };
    const body = { ...(family.push?.subscribe('a phone', key) ?? unknown), lang: 'en', timeZone: 'UTC' };
    return family.push ? { body } : { body, refused: true };
  },
  'POST /push/unsubscribe': () => ({ body: { endpoint: 'https://push.example/a' } }),
  'POST /attention': () => ({ body: { match: 'a-match', read: 'a-match' } }),
  'POST /quiet-hours': () => ({ body: { enabled: true, starts: '22:00', ends: '08:00', timeZone: 'UTC' } }),
  'POST /admin/channels/test': () => ({ body: { channel: 'push' } }),
  'POST /admin/mail': () => ({
    body: { host: 'mail.example', port: 465, user: 'box', from: 'box@example.org' },
    refused: true,
  }),
  'POST /api/household/move': () => ({ body: { stored: { save: '{}' } }, refused: true }),
  'POST /api/household/move/begin': () => ({ body: { ticket: 'any' }, refused: true }),
  'POST /api/household/move/finish': () => ({ body: { ticket: 'any' }, refused: true }),
  'POST /api/household/mail': () => ({ body: { address: 'vera@example.org', enabled: true } }),
};

/** Only a route that takes nothing can do without a line above. */
export function samplerFor(route: Route): Sampler {
  const sampler = SAMPLERS[nameOf(route)];
  if (!sampler && (route.body ?? route.query ?? route.path.includes(':')))
    throw new Error(`${nameOf(route)} needs a sample in host/testing/samples.ts.`);
  return sampler ?? (() => ({}));
}
