import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { computerMove } from '../../engine/turns/computer.js';
import { turnOf } from '../../engine/turns/contract.js';
import { loadPart } from '../../engine/turns/games.js';
import { dots } from '../../engine/turns/dots/index.js';
import { CAPTURE } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';

let host;
beforeAll(async () => void (host = await startTestHost()));
afterAll(() => host.stop());

let keys = 0;
const SEED = '0123456789abcdef0123456789abcdef';
const onOneScreen = {
  game: 'dots',
  options: { size: 10, targetCaptures: 1 },
  seed: SEED,
  moves: CAPTURE,
  ending: null,
  mode: 'local',
  assisted: false,
  finishedAt: '2026-01-02T03:04:05.000Z',
};

async function send(record, path = '/records') {
  const key = `record-key-${keys++}`;
  const { status, body } = await host.as('vera').post(path, { key, ...record });
  const row = await host.services.db.read('records').where({ key }).first();
  const { winner, players } =
    (await host.as('vera').get('/records?limit=100')).body.records.find(({ id }) => id === key) ?? {};
  return {
    status,
    body,
    row: row && { ...row, winner, players: players?.map((player) => player?.id ?? null) },
  };
}

describe('a game from one screen', () => {
  test('gets its result from the replay, and keeps only what replays it', async () => {
    const { status, row } = await send({
      ...onOneScreen,
      winner: 1,
      moves: CAPTURE.map((move) => ({ ...move, junk: 1 })),
    });
    expect(status).toBe(201);
    expect(row).toMatchObject({
      winner: 0,
      finish_reason: 'target',
      score: '[1,0]',
      verified: 1,
      assisted: 0,
    });
    expect(row).toMatchObject({ players: ['vera', 'vera'], finished_at: onOneScreen.finishedAt });
    const replay = await host.services.db.read('record_replays').where({ record_id: row.id }).first();
    expect(JSON.parse(replay.moves)).toEqual(CAPTURE);
  });

  test('counts once for each member', async () => {
    const post = (who) => host.as(who).post('/records', { ...onOneScreen, key: 'the-same-key' });
    const answers = await Promise.all([post('vera'), post('vera'), post('ilya')]);
    expect(answers.map(({ status, body }) => `${status} ${body.recorded}`).sort()).toEqual([
      '200 false',
      '201 true',
      '201 true',
    ]);
  });

  test('cannot have finished in the future', async () => {
    const { row } = await send({ ...onOneScreen, finishedAt: '2999-01-01T00:00:00+03:00' });
    expect(Date.parse(row.finished_at)).toBeLessThanOrEqual(Date.now());
  });

  test.each([
    [{ moves: CAPTURE.slice(0, 3) }, 'unfinished'],
    [{ moves: [...CAPTURE, { x: 1, y: 1 }] }, 'game-over'],
    [{ moves: [{ x: 99, y: 0.5 }] }, 'malformed'],
    [{ moves: [], ending: { reason: 'timeout', seat: 1 } }, 'no-clock'],
    [{ game: 'ludo' }, 'unknown-game'],
    [{ seed: 'short' }, 'malformed'],
    [{ mode: 'computer' }, 'invalid-request'],
  ])('is refused with %j', async (fault, reason) => {
    expect(await send({ ...onOneScreen, ...fault })).toMatchObject({
      status: 400,
      body: { reason },
      row: undefined,
    });
  });

  test('may be 512 KiB', async () => {
    expect((await send({ ...onOneScreen, junk: 'x'.repeat(511 * 1024) })).status).toBe(201);
    expect((await send({ ...onOneScreen, junk: 'x'.repeat(512 * 1024) })).status).toBe(413);
  });
});

describe('a game against the computer', () => {
  let played;
  beforeAll(async () => {
    const computer = await loadPart('dots', 'computer');
    const options = dots.parseOptions({ size: 10 });
    const moves = [];
    for (
      let view = dots.createGame(options, SEED);
      moves.length < 8;
      view = dots.applyMove(view, moves.at(-1))
    ) {
      const turn = { view, level: 'easy' as const, seed: SEED, ply: moves.length };
      moves.push(turnOf(view) === 1 ? computerMove(computer, turn) : dots.legalMoves(view)[0]);
    }
    const opponent = { seat: 1, level: 'easy', version: computer.version };
    played = {
      ...onOneScreen,
      options,
      moves,
      mode: 'computer',
      computer: opponent,
      ending: { reason: 'resigned', seat: 0 },
    };
  });

  test('is verified when the computer’s moves replay too', async () => {
    expect((await send(played)).row).toMatchObject({
      verified: 1,
      assisted: 0,
      level: 'easy',
      players: ['vera', null],
    });
  });

  test.each([
    ['a move was made for it', () => ({ moves: played.moves.with(7, { x: 9, y: 9 }) })],
    ['its version is yet to come', () => ({ computer: { ...played.computer, version: 9999 } })],
    ['it is said to have resigned', () => ({ ending: { reason: 'resigned', seat: 1 } })],
  ])('is disproved when %s', async (_, change) => {
    expect(await send({ ...played, ...change() })).toMatchObject({
      status: 201,
      row: { verified: 0, uncounted: 'disproved' },
    });
  });

  test('is held to its strength, even if it is said to be against master', async () => {
    const computer = { ...played.computer, level: 'master' };
    const against = async (change) => (await send({ ...played, computer, ...change })).row;
    const moves = played.moves.with(7, { x: 9, y: 9 });
    expect(await against({ moves, computer: { ...computer, strength: 30 } })).toMatchObject({
      verified: 0,
      level: 'easy',
    });
  });

  test('is assisted when it was ended by agreement', async () => {
    expect((await send({ ...played, ending: { reason: 'agreed' } })).row).toMatchObject({
      assisted: 1,
      verified: 1,
    });
  });

  test.each([
    ['won', 0],
    ['lost', 1],
    ['drawn', null],
  ])('that the TV reports as %s is kept unverified', async (result, winner) => {
    const sent = await send({ game: 'dots', level: 'hard', result }, '/computer-results');
    expect(sent).toMatchObject({
      status: 201,
      body: { recorded: true },
      row: { winner, players: ['vera', null], verified: 0 },
    });
  });
});
