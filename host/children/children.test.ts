import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { seededRandom } from '../../engine/core/random.js';
import { puzzleGames } from '../../engine/puzzles/registry.js';
import { requireGame } from '../../engine/turns/registry.js';
import { readSpans } from '../child-store/spans.js';
import { markChild } from '../child-store/store.js';
import { DAY, HOUR, iso, MINUTE } from '../support/time.js';
import { LIMITS } from '../testing/child-samples.js';
import { addAndJoin, outcome, setUpAdmin, startHousehold } from '../testing/household.js';
import { inviteToMatch, startMatch } from '../testing/matches.js';
import { anyRecord, anyRun, anySolved } from '../testing/payloads.js';
import { DOTS, openRoom } from '../testing/rooms.js';
import { saveAfter } from '../testing/shelf-samples.js';
import { startTestHost } from '../testing/test-host.js';
import { guardChildren } from './guard.js';
import { holdClocks } from './matches.js';

const TIME_UP = [403, 'time-up'];
const ADULTS_ONLY = [403, 'adults-only'];
const MONDAY = Date.parse('2027-01-04T00:00:00+03:30');
const random = seededRandom(3);
const dot = (x) => ({ x, y: 0 });

describe('behind the gateway', () => {
  let host, parent;
  let made = 0;
  beforeAll(async () => {
    host = await startTestHost({}, { frozenAt: MONDAY });
    parent = host.as({ id: 'vera', role: 'admin' });
  });
  afterAll(() => host.stop());

  /** A new child, at this hour of the next Monday. */
  async function childAt(hour, limits = LIMITS) {
    const id = `child-${++made}`;
    host.advance(MONDAY + made * 7 * DAY - host.services.now());
    const path = `/admin/children/${id}`;
    await parent.post('/admin/children', { id, name: id });
    if (limits) await parent.post(`${path}/limits`, { limits });
    host.advance(hour * HOUR);
    const own = host.as(id);
    const listed = async () =>
      (await parent.get('/admin/children')).body.children.find((each) => each.id === id);
    const report = (game, minutesAgo, minutes, spanId = undefined) => {
      const from = host.services.now() - minutesAgo * MINUTE;
      return own.post('/playtime', { spans: [{ game, id: spanId, from, to: from + minutes * MINUTE }] });
    };
    const invite = () => own.post('/matches', { ...DOTS, opponent: { id: 'ilya', name: 'Ilya' } });
    const minutesLeft = async () => (await listed()).leftMs / MINUTE;
    return { id, path, own, listed, report, invite, minutesLeft };
  }

  test('nothing is limited until an admin sets it, but a child invites no guest and is no admin', async () => {
    const { id, own, invite, listed } = await childAt(23, null);
    expect([(await invite()).status, (await listed()).leftMs]).toEqual([201, null]);
    const guest = { id: 'guest_1', name: 'Tom' };
    expect(outcome(await own.post('/matches', { ...DOTS, opponent: guest }))).toEqual(ADULTS_ONLY);
    const promoted = host.as({ id, role: 'admin' });
    expect((await promoted.get('/me')).body).toMatchObject({
      user: { role: 'member', child: true },
      guests: false,
    });
    expect(outcome(await promoted.send('DELETE', `/admin/children/${id}`))).toEqual([403, 'admins-only']);
    expect(outcome(await parent.post('/admin/children', { id: 'vera', name: 'Vera' }))).toEqual([
      409,
      'child-admin',
    ]);
  });

  test('after bedtime nothing new begins, and the morning opens it all again', async () => {
    const { id, own, invite } = await childAt(19);
    const finished = await startMatch(host, { players: [id, 'ilya'] });
    await own.post(`${finished.path}/resign`);
    const invited = await inviteToMatch(host, { players: ['ilya', id] });
    const room = await openRoom(parent, [own, parent]);
    const saved = await own.post('/saves/an-afternoon', saveAfter(id, 'a'));
    host.advance(2 * HOUR);
    await parent.get(room.path);
    expect([saved.status, (await own.post('/saves/an-afternoon', saveAfter(id, 'ab'))).status]).toEqual([
      200, 200,
    ]);
    const puzzle = anySolved(puzzleGames[0], random);
    const finishedAt = iso(host.services.now());
    const tries = [
      invite,
      () => own.post(`${finished.path}/messages`, { text: 'Still up' }),
      () => own.get(finished.path),
      () => own.get('/saves'),
      () => own.get('/saves/an-afternoon'),
      () => own.get('/records'),
      () => own.get('/crossmath/me'),
      () => own.post(`${invited.path}/accept`),
      () => own.post(`${finished.path}/rematch`),
      () => own.post('/play', { game: 'chess' }),
      () => own.post('/computer-results', { key: 'a-result', game: 'chess', level: 'easy', result: 'won' }),
      () => own.post('/arcade/scores', { ...anyRun(random), finishedAt: undefined }),
      () => own.post('/records', { ...anyRecord(requireGame('gomoku'), random), finishedAt }),
      () =>
        own.post(`/${puzzleGames[0].id}/${puzzle.id}/result`, { play: puzzle.work, hints: 0, seconds: 60 }),
    ];
    for (const attempt of tries) expect(outcome(await attempt())).toEqual(TIME_UP);
    expect((await room.read()).queue).toEqual(['vera']);
    expect(outcome(await own.post(`${room.path}/rounds`, DOTS))).toEqual(TIME_UP);
    const seating = await parent.post(`${room.path}/rounds`, { ...DOTS, people: [id, 'vera'] });
    expect(outcome(seating)).toEqual([409, 'child-resting']);
    host.advance(10 * HOUR);
    for (const attempt of tries) expect((await attempt()).status).toBeLessThan(300);
  });

  test('a route that nobody has thought of is closed after bedtime', async () => {
    const { id } = await childAt(21);
    const route = guardChildren({
      access: 'member',
      method: 'GET',
      path: '/games/api/new',
      handle: () => 'served',
    });
    const askAs = (user) => route.handle({ services: host.services, caller: { user } });
    expect(await askAs({ id: 'vera' })).toBe('served');
    await expect(askAs({ id })).rejects.toMatchObject({ reason: 'time-up' });
  });

  test('the match in hand goes on while moves are made, and every other waits, unheard, for the morning', async () => {
    const { id, own } = await childAt(19.9);
    const [inHand, other] = [
      await startMatch(host, { players: [id, 'ilya'] }),
      await startMatch(host, { players: [id, 'ilya'] }),
    ];
    for (let turn = 0; turn < 10; turn++) {
      await inHand.play({ x: turn, y: 0 }, { x: turn, y: 5 });
      host.advance(9 * MINUTE);
      expect((await own.post(`${other.path}/moves`, { move: dot(0), moveCount: 0 })).status).toBe(403);
    }
    const stream = await own.stream();
    for (const { path } of [other, inHand]) await host.as('ilya').post(`${path}/messages`, { text: 'Hello' });
    expect((await stream.next('match')).id).toBe(inHand.id);
    await stream.close();
    expect((await own.post(`${inHand.path}/messages`, { text: 'One moment' })).status).toBe(201);
    expect(outcome(await own.post(`${inHand.path}/takeback`, { action: 'offer' }))).toEqual(TIME_UP);

    // A page that is touched says that it is in hand, but no move is made.
    host.advance(2 * MINUTE);
    await own.post('/playtime', {
      spans: [{ game: 'dots', id: inHand.id, from: host.services.now(), to: host.services.now() }],
    });
    const late = () => own.post(`${inHand.path}/moves`, { move: { x: 0, y: 9 }, moveCount: 20 });
    expect(outcome(await late())).toEqual(TIME_UP);
    host.advance(11 * HOUR);
    expect((await late()).status).toBe(200);
  });

  test('a match of days goes on for half an hour, however briskly it is played', async () => {
    const { id, own } = await childAt(19.9);
    const { path, play } = await startMatch(host, {
      options: { size: 10, clock: { days: 3 } },
      players: [id, 'ilya'],
    });
    for (let turn = 0; turn < 4; turn++) {
      await play(dot(2 * turn), dot(2 * turn + 1));
      host.advance(9 * MINUTE);
    }
    expect(outcome(await own.post(`${path}/moves`, { move: dot(8), moveCount: 8 }))).toEqual(TIME_UP);
  });

  test('a match on a running clock, and a room’s, are played to their end', async () => {
    const { id, own } = await childAt(19.9);
    const timed = await startMatch(host, {
      game: 'chess',
      options: { clock: { minutes: 180, increment: 0 } },
      players: [id, 'ilya'],
    });
    await timed.play({ from: 'e2', to: 'e4' }, { from: 'e7', to: 'e5' });
    const room = await openRoom(host.as('tv'), [own, parent]);
    const { matchId } = (await own.post(`${room.path}/rounds`, { ...DOTS, people: [id, 'vera'] })).body.round;
    host.advance(25 * MINUTE);
    expect((await own.get('/playtime')).body.pressing.map((each) => each.id).sort()).toEqual(
      [matchId, timed.id].sort(),
    );
    expect((await own.post(`/matches/${matchId}/moves`, { move: dot(0), moveCount: 0 })).status).toBe(200);
    host.advance(HOUR);
    expect((await timed.play({ from: 'g1', to: 'f3' })).body.moveCount).toBe(3);
  });

  test('a clock of days waits for the child, and one of minutes is not started against them', async () => {
    const { id } = await childAt(19, { ...LIMITS, school: { minutes: 0, hours: null }, weekendDays: [1, 4] });
    const slow = await startMatch(host, {
      game: 'chess',
      options: { clock: { days: 1 } },
      players: [id, 'ilya'],
    });
    const quick = await inviteToMatch(host, {
      game: 'chess',
      options: { clock: { minutes: 5, increment: 0 } },
      players: [id, 'ilya'],
    });
    const statusAfter = async (hours) => {
      host.advance(hours * HOUR);
      await holdClocks(host.services);
      return (await slow.seats[1].get(slow.path)).body.status;
    };
    expect(await statusAfter(6)).toBe('playing');
    expect(outcome(await quick.seats[1].post(`${quick.path}/accept`))).toEqual([409, 'child-resting']);
    // Thursday at 01:00, and then with the two hours gone.
    expect([await statusAfter(48), await statusAfter(2)]).toEqual(['playing', 'finished']);
  });

  test('nor is a child’s offer of a rematch on a clock of minutes taken up after their bedtime', async () => {
    const { id, own } = await childAt(19.9);
    const options = { size: 10, clock: { minutes: 5, increment: 0 } };
    const { path } = await startMatch(host, { options, players: [id, 'ilya'] });
    await own.post(`${path}/resign`);
    await own.post(`${path}/rematch`);
    host.advance(10 * MINUTE);
    expect(outcome(await host.as('ilya').post(`${path}/rematch`))).toEqual([409, 'child-resting']);
  });

  test('the TV app’s game counts its minutes and may be finished, with its result', async () => {
    const { own, listed } = await childAt(19.95);
    const play = (count) => own.post('/play', { ...DOTS, moves: [0, 1, 2].slice(0, count).map(dot) });
    for (const count of [1, 2, 3]) {
      expect((await play(count)).status).toBe(200);
      host.advance(2 * MINUTE);
    }
    expect(outcome(await play(0))).toEqual(TIME_UP);
    const result = { key: 'tv-result', game: 'dots', level: 'easy', result: 'won' };
    expect((await own.post('/computer-results', result)).status).toBe(201);
    expect((await listed()).week.at(-1).games).toEqual({ dots: 4 * MINUTE });
  });

  test('the lesson or the mistake in hand at bedtime is finished and kept', async () => {
    const { own, report } = await childAt(20 + 1 / 60);
    await report('chess', 5, 5, 'in-hand');
    const answers = [
      await own.get('/mistakes/chess'),
      await own.post('/mistakes/chess', { solved: ['a-solved-mistake'] }),
      await own.post('/lessons/chess', { lesson: 'rook', stars: 3 }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
  });

  test('a result from an offline afternoon counts, though it arrives at night', async () => {
    const { own } = await childAt(22);
    const record = {
      ...anyRecord(requireGame('gomoku'), random),
      finishedAt: iso(host.services.now() - 6 * HOUR),
    };
    expect((await own.post('/records', record)).status).toBe(201);
  });

  test('minutes count once, also those played offline or by a clock that was set on', async () => {
    const { report, minutesLeft, listed, invite } = await childAt(16);
    await Promise.all([report('dots', 60, 20), report('chess', 50, 20), report('dots', 60, 20)]);
    await report('chess', 24 * 60, 45);
    expect(await minutesLeft()).toBe(30);
    await report('sputnik', -3 * 24 * 60, 30);
    await host.restart();
    expect(outcome(await invite())).toEqual(TIME_UP);
    expect((await listed()).week.slice(-2).map(({ games }) => games)).toEqual([
      { chess: 45 * MINUTE },
      { dots: 20 * MINUTE, chess: 10 * MINUTE, sputnik: 30 * MINUTE },
    ]);
  });

  test('play that is reported at once, joined or outdated is on disk as it is in memory, until the mark goes', async () => {
    const { id, path, report } = await childAt(12, null);
    const stored = () => readSpans(host.services.db.read, id);
    await report('gomoku', 5, 5);
    host.advance(9 * DAY);
    await Promise.all([report('dots', 30, 10), report('dots', 20, 10), report('dots', 25, 10, 'a-match')]);
    const { spans } = host.services.children.all.get(id);
    expect(spans.map(({ from, to }) => (to - from) / MINUTE).sort()).toEqual([10, 20]);
    expect(await stored()).toEqual(spans);
    await parent.send('DELETE', path);
    expect(await stored()).toEqual([]);
  });

  test('a mark that is taken off and put back at once leaves no old limits or play behind', async () => {
    const { id, report } = await childAt(12);
    const { children, db } = host.services;
    await report('dots', 5, 5);
    await Promise.all([false, true].map((isChild) => db.write((trx) => markChild(trx, id, isChild))));
    await children.refresh(id);
    expect(children.all.get(id)).toMatchObject({ limits: null, spans: [] });
  });

  test('a child asks, and hears of a no or of more time at once', async () => {
    const { own, path, invite, minutesLeft } = await childAt(21);
    const [toParent, toChild] = [await parent.stream(), await own.stream()];
    await own.post('/playtime/request');
    await toParent.next('resync');
    expect((await parent.get('/summary')).body.childAsks).toBe(true);
    await parent.post(`${path}/time`, { minutes: 0 });
    expect((await own.post('/playtime/request')).body.request).toBe('declined');
    await parent.post(`${path}/time`, { minutes: 15 });
    for (let told = 0; told < 3; told++) expect(await toChild.next('resync')).toEqual({});
    expect([(await invite()).status, await minutesLeft()]).toEqual([201, 15]);
    host.advance(15 * MINUTE);
    expect(outcome(await invite())).toEqual(TIME_UP);
    await Promise.all([toParent.close(), toChild.close()]);
  });

  test('a wrong date on the host leaves neither a lock nor a grant behind', async () => {
    const { path, report, minutesLeft, invite } = await childAt(16);
    await report('dots', 10, 10);
    host.stepDate(364 * DAY);
    await report('chess', 60, 60);
    await parent.post(`${path}/time`, { minutes: 240 });
    host.stepDate(-364 * DAY);
    expect(await minutesLeft()).toBe(50);
    host.advance(5 * HOUR);
    expect(outcome(await invite())).toEqual(TIME_UP);
  });

  test.each([
    [{ timeZone: 'Moon/Tycho' }, /timeZone: must be a time zone/],
    [{ school: { minutes: 30, hours: { from: 1200, to: 420 } } }, /must begin before they end/],
  ])('the limits %j are refused', async (wrong, complaint) => {
    const { body } = await parent.post('/admin/children/any/limits', { limits: { ...LIMITS, ...wrong } });
    expect(body.error).toMatch(complaint);
  });
});

describe('in a household', () => {
  let host;
  afterEach(() => host.stop());

  async function family() {
    host = await startHousehold();
    const vera = await setUpAdmin(host);
    const masha = await addAndJoin(host, vera.browser, 'Masha');
    const patch = (by, { id }, change) => by.browser.send('PATCH', `/api/household/members/${id}`, change);
    return { vera, masha, patch };
  }

  test('only an admin marks a child, who is no admin, makes no guest link and lets nobody in', async () => {
    const { vera, masha, patch } = await family();
    expect((await patch(vera, masha, { child: true })).body.child).toBe(true);
    expect(outcome(await patch(masha, masha, { child: false }))).toEqual([403, 'admins-only']);
    expect(outcome(await patch(vera, masha, { role: 'admin' }))).toEqual([409, 'child-admin']);
    expect(outcome(await patch(vera, vera, { child: true }))).toEqual([409, 'child-admin']);
    const link = await masha.browser.post('/api/games/guest-invites', { ...DOTS, guestName: 'Tom' });
    expect(outcome(link)).toEqual(ADULTS_ONLY);
    const room = await openRoom(masha.browser);
    const admit = `${room.path}/people/${(await room.askToVisit(host, 'Tom')).id}/admit`;
    expect(outcome(await masha.browser.post(admit))).toEqual(ADULTS_ONLY);
    expect((await patch(vera, masha, { child: false, role: 'admin' })).body.child).toBe(false);
    expect((await masha.browser.post(admit)).status).toBe(200);
  });

  test('a restore leaves today’s children as they are, and a new host takes the backup’s', async () => {
    const { vera, masha, patch } = await family();
    const backup = async () => (await vera.browser.fetch('GET', '/admin/backup')).blob();
    const listedBy = async (admin) => (await admin.get('/admin/children')).body.children;
    const before = await backup();
    await patch(vera, masha, { child: true });
    await vera.browser.post(`/admin/children/${masha.id}/limits`, { limits: LIMITS });
    const spans = [{ game: 'dots', from: host.services.now() - MINUTE, to: host.services.now() }];
    await masha.browser.post('/playtime', { spans });
    await vera.browser.post('/admin/restore', before);
    expect(await listedBy(vera.browser)).toMatchObject([{ name: 'Masha', limits: LIMITS }]);
    const after = await backup();
    await host.stop();
    host = await startHousehold();
    const anew = await setUpAdmin(host);
    await anew.browser.post('/admin/restore', after);
    expect(await listedBy(anew.browser)).toMatchObject([{ name: 'Masha', limits: LIMITS }]);
    expect(host.services.children.all.get(masha.id).spans).toEqual(spans);
  });
});
