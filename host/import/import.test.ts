import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { winnerOf } from '../../engine/turns/seats.js';
import { download, gamesIn, kept, upload } from '../backup/testing/copies.js';
import { withFile } from '../db/connect.js';
import { ranksAt, SEATS_COLUMN, seatsIn } from '../record-store/seats.js';
import { CAPTURE } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';
import { checkRun } from '../workers/check-run.js';
import { fillOriginal, writeOriginal } from './testing/original-database.js';

const AT = new Date(Date.now() - 86_400_000).toISOString();
const members = [
  { id: 'vera', name: 'Вера', last_seen_at: AT },
  { id: 'ilya', name: 'Илья', last_seen_at: AT },
];
const match = (id, game, options, moves, more = {}) => ({
  ...{ id, game, options, moves, status: 'playing', created_by: 'vera', blue_id: 'vera', red_id: 'ilya' },
  ...{ created_at: AT, updated_at: AT, move_count: moves.length, ...more },
});
const ended = (winner, finish_reason) => ({ status: 'finished', finished_at: AT, winner, finish_reason });
const chess = (text) =>
  text.split(' ').map((move) => ({ from: move.slice(0, 2), to: move.slice(2), san: 'extra' }));
const fleet = [3, 2, 2, 1, 1].map((length, row) => ({ x: 0, y: 2 * row, length, horizontal: true }));
fleet.push({ x: 9, y: 9, length: 1, horizontal: true });
const FOOLS_MATE = chess('f2f3 e7e5 g2g4 d8h4');
const run = checkRun({ game: 'sputnik', variant: 'A', seed: 7, log: [] });
const score = (game_key, more) => ({
  member_id: 'vera',
  game_key,
  seed: 7,
  inputs: [],
  finished_at: AT,
  ...more,
});
const versus = { member_id: 'vera', game: 'chess', level: 'hard', finished_at: AT };

const FAMILY = {
  members,
  matches: [
    match('dots', 'dots', { size: 10, targetCaptures: null, theme: 'old' }, CAPTURE),
    match('resigned', 'checkers', {}, [{ path: [42, 35] }], ended(0, 'resigned')),
    match('mate', 'chess', {}, FOOLS_MATE, ended(1, 'checkmate')),
    match('timed', 'chess', { clock: { minutes: 1, increment: 0 } }, chess('e2e4 e7e5 g1f3'), {
      ...{ move_times: [0, 0, 20_000], turn_started_at: AT, draw_offer: 0, draw_offers: [3, null] },
    }),
    match('sea', 'seabattle', { fleet: 'small' }, [
      { kind: 'place', ships: fleet },
      { kind: 'place', vessels: fleet },
    ]),
    match('goat', 'dominoes', { target: 101 }, []),
    match('invited', 'dots', { size: 15 }, [], { status: 'invited', red_id: 'guest_forgotten' }),
    match('broken', 'dots', { size: 10 }, [CAPTURE[0], CAPTURE[0]], ended(1, 'resigned')),
    match('garbled', 'dots', { size: 10 }, '[{"x":'),
  ],
  match_secrets: [{ match_id: 'goat', seed: 4_000_000_000 }],
  match_messages: [
    { match_id: 'dots', author_id: 'ilya', text: 'Ой 🚀', after_move: 7, at: AT },
    { match_id: 'broken', author_id: 'vera', text: 'Kept too', after_move: 0, at: AT },
  ],
  events: [
    { at: AT, level: 'info', event: 'match.created', actor_id: 'vera', actor_name: 'Вера', detail: null },
  ],
  game_records: [
    {
      ...versus,
      id: 'r1',
      game_key: 'same-game',
      mode: 'computer',
      seat: 1,
      moves: FOOLS_MATE,
      finish_reason: 'checkmate',
      winner: 1,
    },
  ],
  computer_results: [
    { ...versus, game_key: 'same-game', result: 'won', strength: 60 },
    { ...versus, game_key: 'other-game', game: 'seabattle', result: 'lost' },
  ],
  arcade_scores: [
    score('replays-ok', { game: 'sputnik', variant: 'A', score: run.score, ticks: run.ticks }),
    score('older-rules', { game: 'torpedo', variant: 'standard', score: 2300, ticks: 900 }),
  ],
  puzzle_attempts: [
    {
      member_id: 'vera',
      puzzle_id: '00sHx',
      solved: 1,
      hints: 0,
      rating_before: 1000,
      rating_after: 1020,
      finished_at: AT,
    },
  ],
  crossmath_results: [
    {
      member_id: 'vera',
      puzzle_id: 'easy-1',
      level: 'easy',
      hints: 0,
      rating_before: 800,
      rating_after: 931,
      finished_at: AT,
    },
  ],
};

let folder;
beforeAll(() => void (folder = mkdtempSync(join(tmpdir(), 'isputnik-'))));
afterAll(() => rmSync(folder, { recursive: true }));

describe.each(['found at the start', 'sent to restore'])('the original’s database, %s', (way) => {
  let host, original, dbPath, vera;
  const detail = async (id) => (await vera.get(`/matches/${id}`)).body;
  beforeAll(async () => {
    const file = join(folder, `${way}.sqlite`);
    await writeOriginal(file, FAMILY);
    original = readFileSync(file);
    host = await startTestHost(way === 'found at the start' ? { DB_PATH: file } : {});
    ({ dbPath } = host.services.config);
    vera = host.as({ id: 'vera', name: 'Вера', role: 'admin' });
    if (dbPath !== file)
      await vera.post('/admin/restore', new Blob([original]), { 'X-Isputnik-Backup-Version': '99.0' });
    await host.restart();
  });
  afterAll(() => host.stop());

  test('is kept untouched, once', () => {
    expect(readFileSync(`${dbPath}.original`).equals(original)).toBe(true);
    expect(existsSync(`${dbPath}.original-2`)).toBe(false);
  });

  test('is listed among the kept copies, with its games', async () => {
    expect(await gamesIn(vera, 'original')).toEqual([13]);
  });

  test('has matches that go on where they stood, with their chat', async () => {
    expect(await detail('dots')).toMatchObject({
      ...{ score: [1, 0], turn: 1, createdAt: AT, players: [{ name: 'Вера' }, { name: 'Илья' }] },
      messages: [{ by: 1, text: 'Ой 🚀', afterMove: 7 }],
    });
    expect(
      (await host.as('ilya').post('/matches/dots/moves', { move: { x: 1, y: 1 }, moveCount: 7 })).status,
    ).toBe(200);
    await host.restart();
    expect((await detail('dots')).moves).toEqual([...CAPTURE, { x: 1, y: 1 }]);
    expect(await detail('sea')).toMatchObject({ game: 'starbattle', moveCount: 2, turn: 0 });
    expect(await detail('invited')).toMatchObject({ status: 'invited', players: [{}, { guest: true }] });
  });

  test('keeps clocks, offers and deals', async () => {
    expect(await detail('timed')).toMatchObject({
      status: 'playing',
      clock: { left: [40_000, expect.any(Number)] },
      draw: { offeredBy: 0 },
    });
    const { state } = await detail('goat');
    expect(state.tiles.map((tile) => tile.join(':')).sort()).toEqual([
      '0:1',
      '0:5',
      '0:6',
      '1:3',
      '1:6',
      '3:3',
      '3:5',
    ]);
  });

  test('gives each finished game one record', async () => {
    expect(await detail('resigned')).toMatchObject({ winner: 0, finishReason: 'resigned', finishedAt: AT });
    const { read } = host.services.db;
    const records = await read('records').select('*', read.raw(SEATS_COLUMN)).orderBy('id');
    expect(
      records.map((row) => [row.game, row.mode, winnerOf(ranksAt(seatsIn(row))), row.strength, row.verified]),
    ).toEqual([
      ['checkers', 'online', 0, null, 1],
      ['chess', 'online', 1, null, 1],
      ['dots', 'online', 1, null, 0],
      ['chess', 'computer', 1, 60, 0],
      ['starbattle', 'computer', 1, null, 0],
    ]);
  });

  test('has ratings and awards that follow from its games', async () => {
    expect((await vera.get('/stats')).body.ratings).toContainEqual(
      expect.objectContaining({ id: 'vera', game: 'checkers', rating: 1020 }),
    );
    expect((await vera.get('/awards/new')).body.awards.map(({ id }) => id)).toEqual(['ck-win']);
  });

  test('carries scores and the puzzle ratings', async () => {
    expect((await vera.get('/stats')).body.arcade.all).toMatchObject([
      { game: 'torpedo', best: 2300, run: null },
      { game: 'sputnik', best: run.score, run: expect.any(Number) },
    ]);
    expect((await vera.get('/crossmath/me')).body.rating).toBe(931);
    expect((await vera.get('/chess-tactics/me')).body).toMatchObject({ rating: 1020, rated: 1, solves: [] });
  });

  test('keeps and reports what it cannot use', async () => {
    const { events } = (await vera.get('/admin/events?event=import.skipped')).body;
    expect(events.map(({ detail }) => detail)).toEqual([
      expect.stringContaining('"garbled"'),
      expect.stringMatching(/"broken".*Move 2/),
    ]);
    const kept = await host.services.db.read('import_leftovers').orderBy('id');
    expect(kept.map(({ source_table }) => source_table)).toEqual([
      'matches',
      'matches',
      'match_messages',
      'arcade_scores',
      'puzzle_attempts',
    ]);
    expect(JSON.parse(kept[4].source_row)).toMatchObject(FAMILY.puzzle_attempts[0]);
    expect((await vera.get('/matches')).body.matches).toHaveLength(7);
    expect((await vera.get('/admin/events?event=match.created')).body.total).toBe(1);
  });
});

describe('other files and addresses', () => {
  let host;
  afterEach(() => host.stop());

  test('the earliest schema, with its rows still in the write-ahead log, comes in whole', async () => {
    const [running, crashed] = [join(folder, 'running.sqlite'), join(folder, 'crashed.sqlite')];
    await withFile(running, 'write', async (db) => {
      await fillOriginal(db, { members, matches: [FAMILY.matches[0]] }, { earliest: true });
      for (const part of ['', '-wal']) copyFileSync(running + part, crashed + part);
    });
    host = await startTestHost({ DB_PATH: crashed });
    expect(host.greeting[0]).toContain('matches: 1');
    expect((await host.as('vera').get('/matches/dots')).body.moveCount).toBe(7);
    expect(await withFile(`${crashed}.original`, 'read', (db) => db('matches').pluck('id'))).toEqual([
      'dots',
    ]);
    const admin = host.as({ id: 'vera', role: 'admin' });
    await upload(admin, await download(admin, '/admin/copies/crashed.sqlite.original'));
    expect((await admin.get('/admin/events?event=backup.restored')).body.total).toBe(1);
    expect((await admin.get('/matches/dots')).body.moveCount).toBe(7);
  });

  async function restoreOriginal(name, rows) {
    const [file, admin] = [join(host.folder, name), host.as({ id: 'vera', role: 'admin' })];
    await writeOriginal(file, { members, ...rows });
    expect((await upload(admin, new Blob([readFileSync(file)]))).status).toBe(200);
    return admin;
  }

  test('of many imported files the first and the last three are kept, and can be restored', async () => {
    host = await startTestHost();
    let admin;
    for (let count = 1; count <= 6; count++) {
      const matches = Array.from({ length: count }, (_, id) => match(`m${id}`, 'dots', { size: 10 }, []));
      admin = await restoreOriginal(`${count}.sqlite`, { matches });
    }
    expect(await gamesIn(admin, 'original')).toEqual([6, 5, 4, 1]);
    await admin.post('/admin/restore/copies/games.sqlite.original');
    expect((await kept(admin)).games).toBe(1);
    expect(await gamesIn(admin, 'original')).toEqual([6, 5, 4, 1]);
  });

  test('what a backup may not hold is not imported', async () => {
    host = await startTestHost();
    const admin = await restoreOriginal('odd.sqlite', {
      matches: [
        { ...FAMILY.matches[3], move_times: [0, 0, 1e308] },
        match('three', 'dominoes', { target: 101, players: 3 }, []),
      ],
      match_secrets: [{ match_id: 'three', seed: 1 }],
      crossmath_results: ['seconds', 'best_seconds', 'rating_before', 'rating_after'].map((column) => ({
        ...FAMILY.crossmath_results[0],
        ...{ puzzle_id: column, [column]: 1e308 },
      })),
    });
    expect((await admin.get('/admin/events?event=import.skipped')).body.total).toBe(5);
    expect((await upload(admin, await download(admin))).body).toMatchObject({ restored: true });
  });

  test('Sea Battle’s pages lead to Star Battle', async () => {
    host = await startTestHost();
    const { status, headers } = await host.client().get('/games/seabattle/m/k3?x=1');
    expect([status, headers.get('Location')]).toEqual([302, '/games/starbattle/m/k3?x=1']);
  });
});
