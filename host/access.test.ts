import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { seededRandom } from '../engine/core/random.js';
import { HOUR } from './support/time.js';
import { watchChanges } from './testing/changes.js';
import { CALLERS, Family, settingsFor } from './testing/family.js';
import { startPushService } from './testing/push-service.js';
import { largerTable } from './testing/room-samples.js';
import { nameOf, routesOf, samplerFor, urlOf } from './testing/samples.js';
import { startTestHost } from './testing/test-host.js';

// The status that each caller gets for a valid request. A new route needs a row here.
// The match is the member's and the guest's, and on the big screen once it is being played. A finished one is the
// member's and the admin's, an invitation is to the onlooker, and a household's request is about the member.
// The visitor is in the room that is asked about. Behind the gateway there are none, so they count as nobody.

//                                                   nobody  wrong   removed guest   other   visitor member  on-     child   admin
//                                                           secret  member          guest                   looker
const EVERYWHERE = `
  GET /health                                        200     200     200     200     200     200     200     200     200     200
  GET /me                                            401     401     401     200     200     200     200     200     200     200
  POST /me/preferences                               401     401     401     403     403     403     200     200     200     200
  GET /summary                                       401     401     401     200     200     200     200     200     200     200
  GET /matches                                       401     401     401     200     200     200     200     200     200     200
  GET /stream                                        401     401     401     200     200     200     200     200     200     200
  GET /big-screen                                    401     401     401     403     403     403     200     200     200     200
  GET /presence                                      401     401     401     403     403     403     200     200     200     200
  GET /members/:id/avatar                            401     401     401     403     403     403     200     403     403     200
  POST /members/:id/avatar                           401     401     401     403     403     403     200     403     403     200
  POST /matches                                      401     401     401     403     403     403     201     400     201     201
  POST /matches/:id/accept                           401     401     401     200     403     404     403     404     404     404
  POST /matches/:id/decline                          401     401     401     200     403     404     403     404     404     404
  POST /matches/:id/cancel                           401     401     401     403     403     404     200     404     404     404
  POST /matches/:id/rematch                          401     401     401     403     403     403     201     404     404     201
  GET /matches/:id                                   401     401     401     200     403     404     200     200     200     200
  GET /matches/:id/view                              401     401     401     200     403     404     200     200     200     200
  POST /matches/:id/moves                            401     401     401     409     403     404     200     404     404     404
  POST /matches/:id/resign                           401     401     401     200     403     404     200     404     404     404
  POST /matches/:id/go-on                            401     401     401     403     403     404     200     409     404     409
  POST /matches/:id/draw                             401     401     401     200     403     404     200     404     404     404
  POST /matches/:id/takeback                         401     401     401     200     403     404     200     404     404     404
  POST /matches/:id/big-screen                       401     401     401     403     403     403     200     404     404     404
  POST /matches/:id/read                             401     401     401     200     403     404     200     404     404     404
  POST /matches/:id/messages                         401     401     401     201     403     404     201     404     404     404
  GET /rooms                                         401     401     401     403     403     403     200     200     200     200
  POST /rooms                                        401     401     401     403     403     403     200     200     200     200
  GET /rooms/:code                                   401     401     401     403     403     200     200     200     200     200
  POST /rooms/:code/join                             401     401     401     403     403     200     200     200     200     200
  POST /rooms/:code/people/:person/admit             401     401     401     403     403     403     200     200     403     200
  POST /rooms/:code/people/:person/remove            401     401     401     403     403     403     200     200     200     200
  POST /rooms/:code/rounds                           401     401     401     403     403     200     200     200     200     200
  POST /rooms/:code/next                             401     401     401     403     403     200     200     200     200     200
  POST /rooms/:code/stop                             401     401     401     403     403     200     200     200     200     200
  POST /rooms/:code/reactions                        401     401     401     403     403     200     200     200     200     200
  POST /rooms/:code/race/score                       401     401     401     403     403     409     200     409     409     200
  POST /rooms/:code/race/run                         401     401     401     403     403     409     200     409     409     200
  POST /rooms/:code/podium                           401     401     401     403     403     403     200     200     200     200
  POST /rooms/:code/close                            401     401     401     403     403     403     200     200     200     200
  POST /play                                         401     401     401     403     403     403     200     200     200     200
  POST /arcade/scores                                401     401     401     403     403     403     201     201     201     201
  POST /records                                      401     401     401     403     403     403     201     201     201     201
  POST /computer-results                             401     401     401     403     403     403     201     201     201     201
  GET /arcade/runs/:id                               401     401     401     403     403     403     200     200     200     200
  GET /stats                                         401     401     401     403     403     403     200     200     200     200
  GET /stats/:game/trend                             401     401     401     403     403     403     200     200     200     200
  GET /awards                                        401     401     401     403     403     403     200     200     200     200
  GET /awards/new                                    401     401     401     403     403     403     200     200     200     200
  POST /awards/seen                                  401     401     401     403     403     403     200     200     200     200
  GET /challenges                                    401     401     401     403     403     403     200     200     200     200
  GET /records                                       401     401     401     403     403     403     200     200     200     200
  GET /records/:id/figures                           401     401     401     403     403     403     200     200     200     200
  GET /records/:id                                   401     401     401     403     403     403     200     200     200     200
  GET /strengths/:game                               401     401     401     403     403     403     200     200     200     200
  GET /saves                                         401     401     401     403     403     403     200     200     200     200
  GET /saves/:id                                     401     401     401     403     403     403     200     404     404     404
  POST /saves/:id                                    401     401     401     403     403     403     200     403     403     403
  GET /mistakes/:game                                401     401     401     403     403     403     200     200     200     200
  POST /mistakes/:game                               401     401     401     403     403     403     200     200     200     200
  GET /lessons/:game                                 401     401     401     403     403     403     200     200     200     200
  POST /lessons/:game                                401     401     401     403     403     403     200     200     200     200
  GET /chess-tactics/me                              401     401     401     403     403     403     200     200     200     200
  POST /chess-tactics/:id/result                     401     401     401     403     403     403     200     200     200     200
  GET /chess-tactics/board                           401     401     401     403     403     403     200     200     200     200
  GET /russian-tactics/me                            401     401     401     403     403     403     200     200     200     200
  POST /russian-tactics/:id/result                   401     401     401     403     403     403     200     200     200     200
  GET /russian-tactics/board                         401     401     401     403     403     403     200     200     200     200
  GET /english-tactics/me                            401     401     401     403     403     403     200     200     200     200
  POST /english-tactics/:id/result                   401     401     401     403     403     403     200     200     200     200
  GET /english-tactics/board                         401     401     401     403     403     403     200     200     200     200
  GET /spanish-tactics/me                            401     401     401     403     403     403     200     200     200     200
  POST /spanish-tactics/:id/result                   401     401     401     403     403     403     200     200     200     200
  GET /spanish-tactics/board                         401     401     401     403     403     403     200     200     200     200
  GET /crossmath/me                                  401     401     401     403     403     403     200     200     200     200
  POST /crossmath/:id/result                         401     401     401     403     403     403     200     200     200     200
  GET /crossmath/board                               401     401     401     403     403     403     200     200     200     200
  GET /angles/me                                     401     401     401     403     403     403     200     200     200     200
  POST /angles/:id/result                            401     401     401     403     403     403     200     200     200     200
  GET /angles/board                                  401     401     401     403     403     403     200     200     200     200
  GET /angles/:id/proofs                             401     401     401     403     403     403     200     200     200     200
  GET /puzzles/daily                                 401     401     401     403     403     403     200     200     200     200
  GET /puzzles/calendar                              401     401     401     403     403     403     200     200     200     200
  GET /playtime                                      401     401     401     403     403     403     200     200     200     200
  POST /playtime                                     401     401     401     403     403     403     200     200     200     200
  POST /playtime/request                             401     401     401     403     403     403     200     200     200     200
  GET /admin/children                                401     401     401     403     403     403     403     403     403     200
  POST /admin/children                               401     401     401     403     403     403     403     403     403     200
  DELETE /admin/children/:id                         401     401     401     403     403     403     403     403     403     200
  POST /admin/children/:id/limits                    401     401     401     403     403     403     403     403     403     200
  POST /admin/children/:id/time                      401     401     401     403     403     403     403     403     403     200
  GET /push/key                                      401     401     401     403     403     403     200     200     200     200
  POST /push/subscribe                               401     401     401     403     403     403     200     200     200     200
  POST /push/unsubscribe                             401     401     401     403     403     403     200     200     200     200
  POST /attention                                    401     401     401     403     403     403     200     200     200     200
  GET /quiet-hours                                   401     401     401     403     403     403     200     200     200     200
  POST /quiet-hours                                  401     401     401     403     403     403     200     200     200     200
  GET /admin/channels                                401     401     401     403     403     403     403     403     403     200
  POST /admin/channels/test                          401     401     401     403     403     403     403     403     403     200
  GET /admin/events                                  401     401     401     403     403     403     403     403     403     200
  GET /admin/log                                     401     401     401     403     403     403     403     403     403     200
  GET /admin/diagnostics                             401     401     401     403     403     403     403     403     403     200
  GET /admin/backup                                  401     401     401     403     403     403     403     403     403     200
  GET /admin/backups                                 401     401     401     403     403     403     403     403     403     200
  GET /admin/backups/:day                            401     401     401     403     403     403     403     403     403     200
  POST /admin/restore                                401     401     401     403     403     403     403     403     403     200
  GET /admin/copies                                  401     401     401     403     403     403     403     403     403     200
  GET /admin/copies/:id                              401     401     401     403     403     403     403     403     403     200
  POST /admin/restore/copies/:id                     401     401     401     403     403     403     403     403     403     200
  GET /admin/restore/undo                            401     401     401     403     403     403     403     403     403     200
  POST /admin/restore/undo                           401     401     401     403     403     403     403     403     403     200
`;

//                                                   nobody  wrong   removed guest   other   visitor member  on-     child   admin
//                                                           secret  member          guest                   looker
const IN_A_HOUSEHOLD = `
  GET /api/games/members                             401     401     401     403     403     403     200     200     200     200
  GET /api/games/status                              401     401     401     403     403     403     200     200     200     200
  GET /api/household/status                          200     200     200     200     200     200     200     200     200     200
  POST /api/household/preview                        200     200     200     200     200     200     200     200     200     200
  POST /api/household/setup                          410     410     410     410     410     410     410     410     410     410
  POST /api/household/copies                         410     410     410     410     410     410     410     410     410     410
  POST /api/household/recover                        410     410     410     410     410     410     410     410     410     410
  POST /api/household/join                           200     200     200     200     200     200     200     200     200     200
  POST /api/auth/logout                              200     200     200     200     200     200     200     200     200     200
  GET /api/household/members                         401     401     401     403     403     403     403     403     403     200
  POST /api/household/members                        401     401     401     403     403     403     403     403     403     201
  PATCH /api/household/members/:id                   401     401     401     403     403     403     200     403     403     200
  DELETE /api/household/members/:id                  401     401     401     403     403     403     403     403     403     200
  POST /api/household/members/:id/links              401     401     401     403     403     403     201     403     403     201
  POST /api/household/members/:id/pin                401     401     401     403     403     403     200     403     403     200
  GET /api/household/members/:id/devices             401     401     401     403     403     403     200     403     403     200
  DELETE /api/household/members/:id/devices/:device  401     401     401     403     403     403     200     403     403     200
  GET /api/household/devices                         401     401     401     403     403     403     403     403     403     200
  DELETE /api/household/devices/:device              401     401     401     403     403     403     403     403     403     200
  GET /api/household/device                          200     200     200     200     200     200     200     200     200     200
  POST /api/household/device/switch                  401     401     401     401     401     401     200     403     403     403
  POST /api/household/device/lock                    401     401     401     401     401     401     200     200     200     200
  POST /api/household/device/confirm                 401     401     401     403     403     403     200     200     200     200
  POST /api/household/device/activity                401     401     401     403     403     403     200     200     200     200
  POST /api/household/device/members                 401     401     401     403     403     403     403     403     403     200
  POST /api/household/codes                          201     201     201     201     201     201     201     201     201     201
  POST /api/household/codes/approve                  401     401     401     403     403     403     200     403     403     200
  POST /api/household/codes/claim                    200     200     200     200     200     200     200     200     200     200
  POST /api/games/guest-invites                      401     401     401     403     403     403     201     201     403     201
  GET /api/games/guest-invites                       401     401     401     403     403     403     200     200     200     200
  POST /api/games/guest-invites/:id/renew            401     401     401     403     403     403     200     404     403     404
  DELETE /api/games/guest-invites/:id                401     401     401     403     403     403     200     404     404     200
  GET /api/household/guest-links                     401     401     401     403     403     403     403     403     403     200
  GET /api/household/visitors/:code                  200     200     200     200     200     200     200     200     200     200
  POST /api/household/visitors/:code                 200     200     200     200     200     200     200     200     200     200
  GET /api/household/address                         401     401     401     403     403     403     200     200     200     200
  POST /api/household/move                           401     401     401     403     403     403     409     409     409     409
  POST /api/household/move/begin                     410     410     410     410     410     410     410     410     410     410
  POST /api/household/move/finish                    410     410     410     410     410     410     410     410     410     410
  POST /admin/mail                                   401     401     401     403     403     403     403     403     403     400
  DELETE /admin/mail                                 401     401     401     403     403     403     403     403     403     200
  GET /api/household/mail                            401     401     401     403     403     403     200     200     200     200
  POST /api/household/mail                           401     401     401     403     403     403     200     200     200     200
`;

// A room's match of four, in a household: the member, who is to move, the visitor, the child and a computer.
//                                                   nobody  wrong   removed guest   other   visitor member  on-     child   admin
//                                                           secret  member          guest                   looker
const AT_A_LARGER_TABLE = `
  GET /matches/:id                                   401     401     401     403     403     200     200     200     200     200
  GET /matches/:id/view                              401     401     401     403     403     200     200     200     200     200
  POST /matches/:id/moves                            401     401     401     403     403     409     200     404     409     404
  POST /matches/:id/messages                         401     401     401     403     403     403     201     404     403     404
  POST /matches/:id/resign                           401     401     401     403     403     200     200     404     200     404
`;

const LARGER_TABLE_SAMPLES = {
  'GET /matches/:id/view': { query: { ply: '0' } },
  'POST /matches/:id/moves': { body: { move: { kind: 'roll' }, moveCount: 0 } },
  'POST /matches/:id/messages': { body: { text: 'Typed, and no phrase' } },
};

const rowsIn = (table) =>
  table
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const [method, path, ...statuses] = line.trim().split(/ +/);
      return [`${method} ${path}`, Object.fromEntries(CALLERS.map((kind, at) => [kind, +statuses[at]]))];
    });

describe.each([
  ['gateway', rowsIn(EVERYWHERE)],
  ['household', rowsIn(EVERYWHERE + IN_A_HOUSEHOLD)],
])('in %s mode', (mode, rows) => {
  const routes = routesOf(mode);
  const random = seededRandom(1);
  let push, host, family, changes;
  beforeAll(async () => {
    push = await startPushService();
    // No computer moves while the changes are watched.
    host = await startTestHost(settingsFor(mode), { pushStandIn: push.origin, computerPace: HOUR });
    family = await Family.gather(host.url, mode, host.greeting.join('\n'), push);
    changes = await watchChanges(host.services.config.dbPath);
  });
  afterAll(() => changes.close().then(host.stop).then(push.stop));

  test('every route has a row, and every row a route', () => {
    expect(rows.map(([name]) => name).sort()).toEqual(routes.map(nameOf).sort());
  });

  test('the watch on the database sees a change', async () => {
    await changes.take();
    await family.inviteGuest();
    expect(await changes.take()).toContain('matches');
  });

  async function statusesOf(name, sampler) {
    const route = routes.find((each) => nameOf(each) === name);
    const found = {};
    let sample;
    for (const kind of CALLERS) {
      sample ??= await (sampler ?? samplerFor(route))(family, random);
      if (kind === 'visitor') await family.letVisitorIn(sample.params?.code);
      await changes.take();
      const answer = await family.clientOf(kind).fetch(route.method, urlOf(route.path, sample), sample.body);
      await (name === 'GET /stream' ? answer.body.cancel() : answer.arrayBuffer());
      const changed = answer.ok ? [] : await changes.take();
      found[kind] = changed.length > 0 ? `${answer.status}, but changed ${changed}` : answer.status;
      if (!answer.ok || route.method === 'GET') continue;
      if (sample.signsOut) await family.readmit(kind);
      sample = undefined;
    }
    return found;
  }

  test.each(rows)(
    '%s answers each caller as its row says, and a refusal changes nothing',
    async (name, row) => {
      expect(await statusesOf(name)).toEqual(mode === 'gateway' ? { ...row, visitor: row.nobody } : row);
      // A link that was renewed or revoked has shut the guest out.
      if (name.includes('guest-invites/')) await family.inviteGuest();
      // A notice that was queued later would look like a refusal's doing.
      if (name === 'POST /push/subscribe')
        await host.services.db.write((trx) => trx('push_subscriptions').delete());
    },
  );

  if (mode === 'household')
    test.each(rowsIn(AT_A_LARGER_TABLE))('so does %s at a larger table in a room', async (name, row) => {
      const sampler = async () => ({ params: await largerTable(family), ...LARGER_TABLE_SAMPLES[name] });
      expect(await statusesOf(name, sampler)).toEqual(row);
    });
});
