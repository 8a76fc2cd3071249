import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Knex } from 'knex';
import { at, range } from '../../../engine/core/lists.js';
import { pick, type Random } from '../../../engine/core/random.js';
import { puzzleGames } from '../../../engine/puzzles/registry.js';
import { FOOLS_MATE } from '../../../engine/puzzles/testing/mistakes.js';
import { gamesForTwo } from '../../../engine/turns/registry.js';
import { anyLegalMove } from '../../../engine/turns/testing/random-play.js';
import { CHILDREN, PLAY_SPANS } from '../../../host/backup/tables.js';
import { withFile } from '../../../host/db/connect.js';
import { columnsOf, tablesOf } from '../../../host/db/schema.js';
import { writeAsOriginal } from '../../../host/import/testing/to-original.js';
import { codeOf } from '../../../host/support/errors.js';
import { LIMITS } from '../../../host/testing/child-samples.js';
import type { CallerKind, Family, Mode } from '../../../host/testing/family.js';
import { anyRecord, anyRun, anySolved } from '../../../host/testing/payloads.js';
import { backupOf, invitation } from '../../../host/testing/samples.js';
import { saveAfter } from '../../../host/testing/shelf-samples.js';
import type { ChildList, MatchDetail } from '../../../host/wire/index.js';
import type { Mutator } from './mutate.js';
import { checkAftermath } from './requests.js';
import { Subject } from './subject.js';
import { gamesForThree, hasComputer, largerInvitation, SITTERS } from './tables.js';
import type { Tally } from './tally.js';

const BOARDS = [
  '/matches',
  '/summary',
  '/big-screen',
  '/records',
  '/stats',
  '/awards',
  '/challenges',
  '/puzzles/daily',
  '/puzzles/calendar',
];
const CELLS = [null, '', 'x', '{', 'null', '[]', '{}', '"x"', -1, 2, 0.5, 9e18, 1e308, Buffer.from([0xff])];

type Use = readonly [method: string, path: string, body?: object, by?: CallerKind];

/** Puts some of everything into the host, and gives the requests that read it or add to it. */
async function fill(family: Family, random: Random): Promise<Use[]> {
  const uses: Use[] = [];
  const keep = async (path: string, body: object) => {
    await family.ask('member', 'POST', path, body);
    uses.push(['POST', path, { ...body, key: `key-number-${uses.length}` }]);
  };
  for (const [index, game] of gamesForTwo.entries()) {
    const { id } = await family.ask<MatchDetail>(
      'member',
      'POST',
      '/matches',
      invitation(family, random, game),
    );
    const path = `/matches/${id}`;
    let { turn } = await family.ask<MatchDetail>('onlooker', 'POST', `${path}/accept`);
    for (const moveCount of range(3)) {
      const by = turn === 0 ? 'member' : 'onlooker';
      const move = anyLegalMove(game, (await family.ask<MatchDetail>(by, 'GET', path)).state, random);
      ({ turn } = await family.ask<MatchDetail>(by, 'POST', `${path}/moves`, { move, moveCount }));
    }
    await family.ask('member', 'POST', `${path}/messages`, { text: 'Hello' });
    await family.ask('member', 'POST', `${path}/big-screen`, { shared: true });
    if (index % 2) await family.ask('onlooker', 'POST', `${path}/resign`);
    const record = anyRecord(game, random);
    await family.ask('member', 'POST', '/records', record);
    uses.push(
      ['GET', path],
      ['POST', `${path}/${index % 2 ? 'rematch' : 'resign'}`],
      ['GET', `/records/${record.key}`],
    );
  }
  for (const game of puzzleGames) {
    const { id, work } = anySolved(game, random);
    await keep(`/${game.id}/${id}/result`, { play: work, hints: 0, seconds: 9 });
    uses.push(
      ['GET', `/${game.id}/${id}/proofs`],
      ['GET', `/stats/${game.id}/trend`],
      ['GET', `/${game.id}/me`],
    );
  }
  await keep('/computer-results', {
    key: 'a-bare-result',
    game: 'chess',
    level: 'easy',
    result: 'won',
    strength: 9,
  });
  await keep('/arcade/scores', anyRun(random));
  for (const path of BOARDS) await family.ask('member', 'GET', path);
  const reads = [...BOARDS, '/arcade/runs/1', '/strengths/chess', '/stats/chess/trend'];
  return [...uses, ...reads.map((path): Use => ['GET', path])];
}

/** Adds what the original has no place for. */
async function fillFurther(family: Family, random: Random): Promise<Use[]> {
  const uses: Use[] = [];
  for (const game of gamesForThree) {
    const invite = (players: number) =>
      family.ask<MatchDetail>('member', 'POST', '/matches', largerInvitation(family, game, players));
    // The table with a computer stays an invitation, so that nothing moves by itself.
    const [{ id }, invited] = [await invite(3), await invite(hasComputer(game) ? 4 : 3)];
    const path = `/matches/${id}`;
    await family.ask('onlooker', 'POST', `${path}/accept`);
    const by = at(SITTERS, (await family.ask<MatchDetail>('admin', 'POST', `${path}/accept`)).turn ?? 0);
    const { state, moveCount } = await family.ask<MatchDetail>(by, 'GET', path);
    await family.ask(by, 'POST', `${path}/moves`, { move: anyLegalMove(game, state, random), moveCount });
    uses.push(['GET', path], ['GET', `/matches/${invited.id}`]);
  }
  const own = {
    '/saves/a-kept-save': saveAfter(family.ids.member, 'ab'),
    '/lessons/chess': { lesson: 'rook', stars: 2 },
    '/mistakes/chess': { found: [FOOLS_MATE], solved: ['an-old-mistake'] },
  };
  for (const [path, body] of Object.entries(own)) {
    await family.ask('member', 'POST', path, body);
    uses.push(['GET', path], ['POST', path, body]);
  }
  const { children } = await family.ask<ChildList>('admin', 'GET', '/admin/children');
  const child = `/admin/children/${at(children, 0).id}`;
  await family.ask('admin', 'POST', `${child}/limits`, { limits: LIMITS });
  await family.ask('admin', 'POST', `${child}/time`, { minutes: 15 });
  await family.ask('child', 'POST', '/playtime', {
    spans: [{ game: 'dots', from: Date.now() - 9, to: Date.now() }],
  });
  await family.ask('child', 'POST', '/playtime/request');
  const admins = ['children', 'events?event=match', 'diagnostics'];
  return [
    ...uses,
    ['GET', '/saves'],
    ...admins.map((page): Use => ['GET', `/admin/${page}`, undefined, 'admin']),
  ];
}

/** A restore takes only a child of whom the host knows nothing. */
async function renameChild(db: Knex, id: string): Promise<void> {
  if (!(await tablesOf(db)).includes('children')) return;
  await db.raw(
    'INSERT INTO members (id, name, last_seen_at) SELECT ?, name, last_seen_at FROM members LIMIT 1',
    [id],
  );
  for (const table of [CHILDREN, PLAY_SPANS]) await db(table).update({ member_id: id });
}

/** Spoils a cell, a row or the schema. Gives the statement. */
async function spoil(db: Knex, mutator: Mutator): Promise<string> {
  const { random } = mutator;
  const tables = await tablesOf(db);
  // Matches and records have the most columns that anything reads.
  const table = pick(random, [
    ...tables,
    ...tables.filter((name) => /^match|^record|^game_|^arcade_|^saves|^mistakes|^children/.test(name)),
    'matches',
    'matches',
  ]);
  const column = pick(random, await columnsOf(db, table));
  const cells = await db(table).pluck<(string | number | null)[]>(column);
  if (cells.length === 0) return spoil(db, mutator);
  const cell = pick(random, cells);
  const rows = () => db(table).whereRaw('?? IS ?', [column, cell]);
  const near = () =>
    mutator.json(/^[[{]/.test(String(cell)) ? JSON.parse(String(cell)) : cell).replace(/^"|"$/g, '');
  const set = (value: () => unknown) => () =>
    rows()
      .update(column, value() as Knex.Value)
      .toQuery();
  const schema = () =>
    pick(random, [
      `DROP TABLE ${table}`,
      `ALTER TABLE ${table} DROP "${column}"`,
      `ALTER TABLE ${table} ADD extra`,
    ]);
  const [anyCell, nearCell] = [set(() => pick(random, CELLS)), set(near)];
  const statement = mutator.oneOf(
    anyCell,
    anyCell,
    anyCell,
    nearCell,
    nearCell,
    nearCell,
    () => rows().delete().toQuery(),
    schema,
  );
  try {
    await db.raw(statement.replaceAll('?', '\\?'));
    return statement;
  } catch (error) {
    // The file's own constraints did not allow that.
    if (!codeOf(error).startsWith('SQLITE_')) throw error;
    return spoil(db, mutator);
  }
}

/** Restores damaged backups, ours and the original's. After one is taken, everything in it must be usable. */
export function fuzzBackups(mode: Mode, cases: number, mutator: Mutator, tally: Tally): Promise<void> {
  return Subject.with(mode, async (subject) => {
    const { family, folder } = subject;
    const { random } = mutator;
    const uses = await fill(family, random);
    const [ours, original, spoilt] = ['ours', 'original', 'spoilt'].map((name) => join(folder, name)) as [
      string,
      string,
      string,
    ];
    const download = async () =>
      writeFileSync(ours, Buffer.from(await (await backupOf(family)).arrayBuffer()));
    await download();
    await writeAsOriginal(ours, original);
    uses.push(...(await fillFurther(family, random)));
    await download();
    await subject.settle();

    for (const index of range(cases)) {
      const [name, file] = index % 3 === 2 ? ['backups of the original', original] : ['backups', ours];
      const inBytes = random() < 0.15;
      writeFileSync(spoilt, inBytes ? mutator.bytes(readFileSync(file)) : readFileSync(file));
      const input = inBytes
        ? 'damaged bytes'
        : await withFile(spoilt, 'write', (db) =>
            renameChild(db, `child-of-case-${index}`).then(() => spoil(db, mutator)),
          );
      const upload = { method: 'POST', url: '/games/api/admin/restore', body: readFileSync(spoilt) };
      const { status, problem } = await subject.send({ ...upload, headers: family.headersOf('admin') });
      tally.count(name, status === 200 ? 'taken' : 'refused');
      if (problem) tally.fault(name, problem, input);
      if (status !== 200) continue;
      for (const [method, path, body, by = 'member'] of uses) {
        const request = { method, url: `/games/api${path}`, body: body && Buffer.from(JSON.stringify(body)) };
        const used = await subject.send({ ...request, headers: family.headersOf(by) });
        if (used.problem) tally.fault(name, used.problem, `${method} ${path} after ${input}`);
      }
      if (file === original) await checkAftermath(subject, input, tally);
    }
  });
}
