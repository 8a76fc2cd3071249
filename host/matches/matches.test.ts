import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import {
  listedMatches,
  openMatches,
  lapsedInvitations,
  followerOf,
  onTheClock,
  waitingForComputers,
} from '../match-store/queries.js';
import { withFile } from '../db/connect.js';
import { DAY } from '../support/time.js';
import { CAPTURE, inviteToMatch, startMatch } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';

let host;
beforeEach(async () => void (host = await startTestHost()));
afterEach(() => host.stop());

const MINIMAL = { Prefer: 'return=minimal' };
const outcome = ({ status, body }) => [status, body.reason];
const statuses = (answers) => answers.map(({ status }) => status).sort();
const rows = (table) => host.services.db.read(table);

describe('invitations', () => {
  test('one whose sender a damaged backup has lost is from the first seat', async () => {
    await inviteToMatch(host);
    await host.services.db.read('matches').update({ created_by: 'lost' });
    expect((await host.as('ilya').get('/summary')).body.invitations).toMatchObject([
      { from: { id: 'vera' } },
    ]);
  });

  test('go from the invitee’s summary to the first player’s move', async () => {
    const [vera, ilya] = [host.as({ id: 'vera', name: 'Вера 🚀' }), host.as({ id: 'ilya', name: 'Ilya' })];
    const invitation = {
      game: 'dots',
      options: { size: 10, junk: 1 },
      opponent: { id: 'ilya', name: 'Ilyusha' },
    };
    const made = await vera.post('/matches', { ...invitation, seat: 1 });
    const { id, createdAt } = made.body;
    expect(made.status).toBe(201);
    expect(id).toMatch(/^[\w-]{16}$/);
    expect(made.body).toMatchObject({ status: 'invited', createdBy: 'vera', turn: null, version: 1 });
    expect(made.body.options).toEqual({ size: 10, targetCaptures: null });
    expect(made.body.players).toEqual([
      { id: 'ilya', name: 'Ilyusha' },
      { id: 'vera', name: 'Вера 🚀' },
    ]);
    expect((await ilya.get('/summary')).body).toEqual({
      invitations: [{ id, game: 'dots', from: { id: 'vera', name: 'Вера 🚀' }, createdAt }],
      yourMove: [],
      offers: [],
      counts: { invitations: 1, yourMove: 0 },
    });
    expect((await vera.get('/summary')).body.counts).toEqual({ invitations: 0, yourMove: 0 });

    expect((await ilya.post(`/matches/${id}/accept`, {})).body).toMatchObject({ status: 'playing', turn: 0 });
    expect((await ilya.get('/summary')).body.yourMove).toMatchObject([{ id, opponent: { id: 'vera' } }]);
    await vera.post('/matches', invitation);
    const listed = (await vera.get('/matches')).body.matches;
    expect(listed.map(({ status }) => status)).toEqual(['invited', 'playing']);
    expect(listed[0].players[1].name).toBe('Ilya');
  });

  test.each([
    [{ game: 'ludo' }, 'unknown-game'],
    [{ options: { size: 11 } }, 'malformed'],
    [{ opponent: { id: 'vera', name: 'Me' } }, 'own-opponent'],
    [{ seat: 2 }, 'invalid-request'],
  ])('%j is refused', async (fault, reason) => {
    const body = { game: 'dots', options: { size: 10 }, opponent: { id: 'ilya', name: 'Ilya' }, ...fault };
    expect(outcome(await host.as('vera').post('/matches', body))).toEqual([400, reason]);
    expect(await rows('matches')).toEqual([]);
  });

  test('each side has its own answers, and a closed one takes none', async () => {
    const { path, seats } = await inviteToMatch(host);
    expect(outcome(await seats[0].post(`${path}/accept`))).toEqual([403, 'not-the-invitee']);
    expect(outcome(await seats[1].post(`${path}/cancel`))).toEqual([403, 'not-the-sender']);
    expect(outcome(await host.as('olga').post(`${path}/accept`))).toEqual([404, 'no-such-match']);
    expect(outcome(await seats[0].post(`${path}/messages`, { text: 'hi' }))).toEqual([409, 'not-playing']);
    expect((await seats[1].post(`${path}/decline`)).body.status).toBe('declined');
    expect(outcome(await seats[0].post(`${path}/accept`))).toEqual([409, 'not-invited']);
    expect((await seats[0].get('/matches')).body.matches).toEqual([]);
  });

  test('accepting against cancelling has one winner', async () => {
    const { path, seats } = await inviteToMatch(host);
    const answers = await Promise.all([seats[1].post(`${path}/accept`), seats[0].post(`${path}/cancel`)]);
    expect(statuses(answers)).toEqual([200, 409]);
    expect((await seats[0].get(path)).body.status).toBe(
      answers.find(({ status }) => status === 200).body.status,
    );
  });

  test('lapse after 14 days, looked at or not', async () => {
    const [looked, ignored] = [await inviteToMatch(host), await inviteToMatch(host)];
    host.advance(13.9 * DAY);
    expect((await looked.seats[1].get('/summary')).body.counts.invitations).toBe(2);
    host.advance(0.1 * DAY);
    expect((await looked.seats[1].get('/summary')).body.counts.invitations).toBe(0);
    expect(outcome(await looked.seats[1].post(`${looked.path}/accept`))).toEqual([409, 'not-invited']);
    await host.restart();
    expect(await rows('matches').where({ id: ignored.id }).pluck('status')).toEqual(['cancelled']);
  });
});

describe('moves', () => {
  test('a game runs across a restart to its result, its record and its events', async () => {
    const { id, path, seats, play } = await startMatch(host, { options: { size: 10, targetCaptures: 1 } });
    await play(...CAPTURE.slice(0, 4));
    await seats[1].post(`${path}/messages`, { text: '  nice \n <b>one</b> ' });
    const before = (await seats[0].get(path)).body;
    await host.restart();
    expect((await seats[0].get(path)).body).toEqual(before);
    expect(before.messages).toMatchObject([{ id: 1, by: 1, text: 'nice <b>one</b>', afterMove: 4 }]);

    const { body } = await play(...CAPTURE.slice(4));
    expect(body).toMatchObject({
      status: 'finished',
      winner: 0,
      finishReason: 'target',
      score: [1, 0],
      turn: null,
    });
    expect(body.moves).toEqual(CAPTURE);
    expect(await rows('records')).toMatchObject([
      {
        match_id: id,
        mode: 'online',
        verified: 1,
        with_guest: 0,
      },
    ]);
    expect(await rows('events').orderBy('id').pluck('event')).toEqual([
      'match.created',
      'match.accepted',
      'match.finished',
    ]);
  });

  test('turn and count are checked before the move, and a refusal changes nothing', async () => {
    const { path, seats, play } = await startMatch(host);
    const before = (await play({ x: 1, y: 1 })).body;
    const send = async (seat, move, moveCount) =>
      outcome(await seats[seat].post(`${path}/moves`, { move, moveCount }));
    expect(await send(0, 'junk', 1)).toEqual([409, 'not-your-turn']);
    expect(await send(1, 'junk', 0)).toEqual([409, 'stale']);
    expect(await send(1, 'junk', 1)).toEqual([400, 'malformed']);
    expect((await send(1, { x: 1, y: 1 }, 1))[0]).toBe(400);
    expect((await seats[0].get(path)).body).toEqual(before);
    const noted = await rows('events').whereLike('event', 'move.%').orderBy('id').pluck('event');
    expect(noted).toEqual(['move.refused', 'move.refused', 'move.illegal', 'move.illegal']);
  });

  test('of several tabs moving at once, one wins', async () => {
    const { path, seats } = await startMatch(host);
    const tabs = [0, 1, 2, 3].map((x) => seats[0].post(`${path}/moves`, { move: { x, y: 0 }, moveCount: 0 }));
    expect(statuses(await Promise.all(tabs))).toEqual([200, 409, 409, 409]);
    expect(await rows('match_moves')).toHaveLength(1);
  });

  test('a repeated move applies once, even after a takeback and a restart', async () => {
    const { path, seats, play } = await startMatch(host);
    const first = { move: { x: 1, y: 1 }, moveCount: 0, moveId: 'first-move', takebacks: 0 };
    const twice = await Promise.all([1, 2].map(() => seats[0].post(`${path}/moves`, first)));
    expect(twice.map(({ body }) => body.moveCount)).toEqual([1, 1]);
    await play({ x: 2, y: 2 });
    await seats[0].post(`${path}/takeback`, { action: 'offer' });
    const granted = await seats[1].post(`${path}/takeback`, { action: 'accept' });
    expect(granted.body).toMatchObject({ moveCount: 0, takebacks: 1, feed: [], turn: 0 });

    await host.restart();
    expect((await seats[0].post(`${path}/moves`, first)).body).toMatchObject({ moveCount: 0, takebacks: 1 });
    expect(outcome(await seats[0].post(`${path}/moves`, { ...first, moveId: 'other-move' }))).toEqual([
      409,
      'stale',
    ]);
    await play({ x: 3, y: 3 });
    await host.restart();
    expect((await seats[0].get(path)).body.moves).toEqual([{ x: 3, y: 3 }]);
  });

  test('a move that cannot be stored is not answered as played, and can be sent again', async () => {
    const { path, seats } = await startMatch(host);
    const move = { move: { x: 1, y: 1 }, moveCount: 0, moveId: 'first-move' };
    await host.services.db.read.raw('PRAGMA query_only = ON');
    expect(outcome(await seats[0].post(`${path}/moves`, move))).toEqual([500, 'storage-failed']);
    expect((await seats[1].get(path)).body.moveCount).toBe(0);
    await host.services.db.read.raw('PRAGMA query_only = OFF');
    expect((await seats[0].post(`${path}/moves`, move)).body.moveCount).toBe(1);
  });

  test('a move is two statements, and its minimal answer is the change alone', async () => {
    const { path, seats, play } = await startMatch(host);
    const { version } = (await play(...CAPTURE.slice(0, 6))).body;
    const statements = [];
    host.services.db.read.on('query', ({ sql }) => statements.push(...sql.match(/^\w+/gm)));
    const { body } = await seats[0].post(`${path}/moves`, { move: CAPTURE[6], moveCount: 6 }, MINIMAL);
    expect(statements).toEqual(['BEGIN', 'insert', 'insert', 'COMMIT']);
    expect(body).toMatchObject({
      version: version + 1,
      move: CAPTURE[6],
      score: [1, 0],
      feed: [{ by: 0, captured: 1 }],
    });
    expect(body).not.toHaveProperty('state');
  });
});

describe('a match', () => {
  test('lists legal moves only when asked, and only for the player to move', async () => {
    const { path, seats } = await startMatch(host);
    expect((await seats[0].get(`${path}?legal=1`)).body.legalMoves).toHaveLength(100);
    expect((await seats[0].get(path)).body.legalMoves).toBeUndefined();
    expect((await seats[1].get(`${path}?legal=1`)).body.legalMoves).toBeUndefined();
    expect((await host.as({ id: 'olga', role: 'admin' }).get(`${path}?as=onlooker`)).status).toBe(404);
  });

  test('keeps its ETag until something in it changes', async () => {
    const { path, seats } = await startMatch(host);
    const tag = async () => ({ 'If-None-Match': (await seats[0].get(path)).headers.get('ETag') });
    let held = await tag();
    expect((await seats[0].get(path, held)).status).toBe(304);
    expect((await seats[0].get(`${path}?legal=1`, held)).status).toBe(200);
    await seats[1].post(`${path}/messages`, { text: 'hi' });
    expect((await seats[0].get(path, held)).status).toBe(200);
    held = await tag();
    await host.as({ id: 'ilya', name: 'Ilya Renamed' }).get('/me');
    expect((await seats[0].get(path, held)).status).toBe(200);
  });

  test('a message that is sent twice after the same one counts once', async () => {
    const { path, seats } = await startMatch(host);
    for (const [seat, after] of [
      [0, 0],
      [1, 0],
      [0, 0],
      [0, 2],
    ])
      await seats[seat].post(`${path}/messages`, { text: 'hi', after });
    expect((await seats[0].get(path)).body.messages.map(({ by }) => by)).toEqual([0, 1, 0]);
  });

  test('takes 120 characters of chat, emoji included, and hides it from an onlooker', async () => {
    const { path, seats } = await startMatch(host);
    const say = async (text) => (await seats[0].post(`${path}/messages`, { text })).status;
    expect([await say('🚀'.repeat(120)), await say('a'.repeat(121)), await say(' \n ')]).toEqual([
      201, 400, 400,
    ]);
    expect((await seats[0].get(`${path}?as=onlooker`)).body.messages).toEqual([]);
  });

  test.each(['draw', 'takeback'])(
    'waits for whoever is not to move while a %s is asked of them',
    async (kind) => {
      const { id, path, seats, play } = await startMatch(host);
      await play(...CAPTURE.slice(0, 2));
      const waiting = async (seat) => (await seats[seat].get('/summary')).body;
      await seats[0].post(`${path}/${kind}`, { action: 'offer' });
      expect(await waiting(1)).toMatchObject({ yourMove: [], offers: [{ id, opponent: { id: 'vera' } }] });
      expect(await waiting(0)).toMatchObject({ yourMove: [{ id }], offers: [] });
      expect((await seats[1].get('/matches')).body.matches).toMatchObject([{ turn: 0, asked: 1 }]);
      expect((await seats[1].post(`${path}/${kind}`, { action: 'decline' })).body.asked).toBeUndefined();
      expect((await waiting(1)).offers).toEqual([]);
    },
  );

  test('ends by agreement, with the offer outliving a restart', async () => {
    const { path, seats, play } = await startMatch(host);
    await play(...CAPTURE);
    const draw = (seat, action) => seats[seat].post(`${path}/draw`, { action });
    expect(outcome(await draw(1, 'accept'))).toEqual([409, 'no-offer']);
    expect((await draw(0, 'offer')).body.draw).toEqual({ offeredBy: 0, canOffer: false });
    await host.restart();
    expect((await draw(1, 'accept')).body).toMatchObject({
      status: 'finished',
      finishReason: 'agreed',
      winner: 0,
    });
    expect(outcome(await seats[0].post(`${path}/resign`))).toEqual([409, 'not-playing']);
  });

  test('that cannot be replayed breaks nothing else', async () => {
    const { path, seats, play } = await startMatch(host);
    await play({ x: 1, y: 1 });
    await rows('match_moves').update({ move: '{"x":99}' });
    await host.restart();
    expect(outcome(await seats[0].get(path))).toEqual([409, 'unreadable-match']);
    expect((await seats[0].get('/matches')).body.matches).toHaveLength(1);
  });
});

describe('a rematch', () => {
  test('can be ended although a damaged backup has lost the match before it', async () => {
    const { path } = await startMatch(host);
    await host.restart(0, () =>
      withFile(host.services.config.dbPath, 'write', (db) => db('matches').update({ rematch_of: 'lost' })),
    );
    expect((await host.as('vera').post(`${path}/resign`)).status).toBe(200);
  });

  async function finished() {
    const match = await startMatch(host);
    expect(outcome(await match.seats[0].post(`${match.path}/rematch`))).toEqual([409, 'not-finished']);
    await match.seats[0].post(`${match.path}/resign`);
    return match;
  }

  test('swaps the seats, shows on the old match, and can be offered again once declined', async () => {
    const { path, seats } = await finished();
    const { status, body } = await seats[0].post(`${path}/rematch`);
    expect([status, body.status, body.players.map(({ id }) => id)]).toEqual([
      201,
      'invited',
      ['ilya', 'vera'],
    ]);
    expect(await seats[0].post(`${path}/rematch`)).toMatchObject({ status: 200, body });
    await host.restart();
    expect((await seats[1].get(path)).body.rematch).toEqual({ id: body.id, status: 'invited', offeredBy: 0 });
    await seats[1].post(`/matches/${body.id}/decline`);
    expect((await seats[1].get(path)).body.rematch).toBeUndefined();
    expect((await seats[1].post(`${path}/rematch`)).status).toBe(201);
  });

  test('asked for by both at once is one match, and starts', async () => {
    const { path, seats } = await finished();
    const answers = await Promise.all(seats.map((seat) => seat.post(`${path}/rematch`)));
    expect(statuses(answers)).toEqual([200, 201]);
    expect(answers[0].body.id).toBe(answers[1].body.id);
    expect((await seats[0].get(path)).body.rematch).toMatchObject({
      id: answers[0].body.id,
      status: 'playing',
    });
  });
});

test('a guest plays one match and is refused everywhere else', async () => {
  const invite = () => inviteToMatch(host, { players: ['vera', 'guest_4f0a'] });
  const [own, other] = [await invite(), await invite()];
  const guest = host.as({ id: 'guest_4f0a', name: 'Tom', role: 'guest', guestMatch: own.id });
  const stream = await guest.stream();
  await other.seats[0].post(`${other.path}/cancel`);
  expect((await guest.get('/summary')).body.invitations).toMatchObject([{ id: own.id }]);
  expect((await guest.post(`${own.path}/accept`)).body.players[1]).toEqual({
    id: 'guest_4f0a',
    name: 'Tom',
    guest: true,
  });
  expect((await stream.next('match')).id).toBe(own.id);
  await invite();
  expect((await guest.get('/matches')).body.matches).toMatchObject([{ id: own.id }]);
  expect(outcome(await guest.get(other.path))).toEqual([403, 'guest-refused']);
  expect(outcome(await guest.post('/matches', {}))).toEqual([403, 'guest-refused']);
  expect(await rows('events').where({ event: 'guest.refused' })).toHaveLength(2);
  await guest.post(`${own.path}/resign`);
  expect(await rows('records').pluck('with_guest')).toEqual([1]);
  expect(outcome(await own.seats[0].post(`${own.path}/rematch`))).toEqual([409, 'guest-rematch']);
});

test('no query of the lobby or the upkeep reads or sorts the whole history', async () => {
  const db = host.services.db.read;
  const queries = [];
  db.on('query', (query) => queries.push(query));
  const user = { id: 'vera', role: 'member' };
  const { clock } = host.services;
  await Promise.all([
    listedMatches(db, user, clock),
    openMatches(db, user, clock),
    lapsedInvitations(db, clock),
  ]);
  await Promise.all([followerOf(db, 'x'), onTheClock(db).pluck('id'), waitingForComputers(db)]);
  const plans = await Promise.all(
    queries.splice(0).map(({ sql, bindings }) => db.raw(`EXPLAIN QUERY PLAN ${sql}`, bindings)),
  );
  // Only partial indexes are scanned, and only the rows that an index has found are sorted.
  const reads = plans.flat().filter(({ detail }) => /^(SCAN|SEARCH)/.test(detail));
  const keys = reads.map(({ detail }) => /INDEX (\w+)|PRIMARY KEY/.exec(detail)?.[0] ?? detail);
  expect([...new Set(keys)].sort()).toEqual([
    'INDEX match_seats_listed',
    ...['computer_due', 'invited', 'on_the_clock', 'rematch'].map((name) => `INDEX matches_${name}`),
    'INDEX sqlite_autoindex_matches_1',
    'PRIMARY KEY',
  ]);
  expect(reads.filter(({ detail }) => /^SCAN.*(autoindex|PRIMARY KEY|listed)/.test(detail))).toEqual([]);
});
