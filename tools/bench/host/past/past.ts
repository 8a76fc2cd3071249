import { at, range } from '../../../../engine/core/lists.js';
import { MOST_OPEN, MOST_SOLVED } from '../../../../engine/puzzles/mistakes.js';
import { FOOLS_MATE } from '../../../../engine/puzzles/testing/mistakes.js';
import { loadPart } from '../../../../engine/turns/games.js';
import { everyLesson } from '../../../../engine/turns/lessons/variants.js';
import { gamesWith } from '../../../../engine/turns/registry.js';
import { replaceSpans } from '../../../../host/child-store/spans.js';
import type { Transaction } from '../../../../host/db/database.js';
import { RETENTION_DAYS } from '../../../../host/events/events.js';
import { CATALOGUE } from '../../../../host/honours/awards.js';
import { MOST_CLOSED } from '../../../../host/shelf/store.js';
import { DAY, iso, MINUTE } from '../../../../host/support/time.js';
import { LIMITS } from '../../../../host/testing/child-samples.js';
import { writeMatches } from './matches.js';
import { insertAll, timeOf } from './rows.js';
import { writePuzzles, writeRuns } from './solo.js';

/** What the busiest family has, of which a usual one has a tenth. What has a limit is at it. */
const MOST = {
  matches: 100_000,
  runs: 50_000,
  openSaves: 10,
  spansOfPlay: 800,
  notices: 100,
  guestLinks: 60,
};
/** As long as the host keeps each. */
const KEPT_DAYS = { spansOfPlay: 8, guestLinks: 37 };

type Part = (most: number) => number;

async function writeOwnThings(trx: Transaction, member_id: string, part: Part): Promise<void> {
  const save = (index: number, text: string | null) => ({
    ...{
      member_id,
      id: `past-save-${text ? 'open' : 'closed'}-${index}`,
      game: 'dots',
      facts: '{}',
      revision: 'r',
    },
    ...{ forked: 0, spent: 0, played_at: iso(timeOf(index, MOST_CLOSED)), trail: 'abcd'.repeat(40), text },
  });
  await insertAll(trx, 'saves', [
    ...range(part(MOST_CLOSED)).map((index) => save(index, null)),
    ...range(part(MOST.openSaves)).map((index) => save(index, 'x'.repeat(2000))),
  ]);
  const open = range(part(MOST_OPEN)).map((index) => ({ ...FOOLS_MATE, id: `past-open-${index}` }));
  const solved = range(part(MOST_SOLVED)).map((index) => `past-solved-${index}`);
  await trx('mistakes').insert({ member_id, game: 'chess', list: JSON.stringify({ open, solved }) });
  for (const game of gamesWith('lessons')) {
    const ids = [
      ...new Set(everyLesson(game, await loadPart(game.id, 'lessons')).map(({ lesson }) => lesson.id)),
    ];
    const learnt = ids.slice(0, part(ids.length));
    await insertAll(
      trx,
      'lesson_stars',
      learnt.map((lesson) => ({ member_id, game: game.id, lesson, stars: 3 })),
    );
  }
  // A usual family has won most awards too: they are a collection, and are soon complete.
  const earned = { member_id, earned_at: iso(timeOf(0, 1)), announced: 1 };
  await insertAll(
    trx,
    'awards',
    CATALOGUE.map(({ id: award }) => ({ award, ...earned })),
  );
}

async function writePlaytime(trx: Transaction, child: string, count: number): Promise<void> {
  const spans = range(count).map((index) => {
    const from = timeOf(index, count, KEPT_DAYS.spansOfPlay);
    return { game: 'crossmath', id: `easy-${index}`, from, to: from + MINUTE };
  });
  const allDay = { minutes: 1000, hours: null };
  const limits = { ...LIMITS, school: allDay, weekend: allDay };
  await trx('children')
    .where({ member_id: child })
    .update({ playtime: JSON.stringify({ limits }) });
  await replaceSpans(trx, child, { gone: [], added: spans });
}

/** Three for each match, and one for each run and solve. */
async function writeEvents(trx: Transaction): Promise<void> {
  await trx.raw(
    `INSERT INTO events (at, level, event, detail) SELECT finished_at AS at, 'info', event, game FROM (
      SELECT finished_at, 'match.' || value AS event, game FROM matches, json_each('["created", "accepted", "resigned"]')
      UNION ALL SELECT finished_at, 'arcade.score', game FROM arcade_runs
      UNION ALL SELECT finished_at, game || '.solve', game FROM puzzle_solves
    ) WHERE at > ? ORDER BY at`,
    [iso(Date.now() - RETENTION_DAYS * DAY)],
  );
}

/** They wait for a service that is down, so none is due while the measure runs. */
function writeNotices(trx: Transaction, members: readonly string[], count: number): Promise<void> {
  const notices = range(count).map((index) => ({
    ...{
      id: `past-${index}`,
      channel: 'push',
      address: 'gone',
      member_id: at(members, index % members.length),
    },
    ...{
      subject: `past-${index}`,
      kind: 'turn',
      queued_at: Date.now(),
      due_at: Date.now() + DAY,
      attempts: 9,
    },
  }));
  return insertAll(trx, 'notice_outbox', notices);
}

/** Writes years of every kind of play, for these members. `share` is of the busiest family's. */
export async function writePast(trx: Transaction, members: readonly string[], child: string, share: number) {
  const part: Part = (most) => Math.ceil(most * share);
  await trx('members')
    .insert(members.map((id) => ({ id, name: id })))
    .onConflict()
    .ignore();
  await writeMatches(trx, members, part(MOST.matches));
  await writeRuns(trx, members, part(MOST.runs));
  await writePuzzles(trx, members, share);
  for (const member of members) await writeOwnThings(trx, member, part);
  await writePlaytime(trx, child, part(MOST.spansOfPlay));
  await writeEvents(trx);
  await writeNotices(trx, members, part(MOST.notices));
}

/** What only a household has: the links of those guests whom it still remembers. */
export async function writeGuestLinks(trx: Transaction, inviter: string, share: number): Promise<void> {
  const count = Math.ceil(MOST.guestLinks * share);
  const links = range(count).map((index) => {
    const [id, made] = [`past-${index}`, timeOf(index, count, KEPT_DAYS.guestLinks)];
    return {
      ...{ id, token_hash: id, guest_id: `guest_${id}`, guest_name: 'Tom', game: 'dots', match_id: id },
      ...{ member_id: inviter, created_at: iso(made), expires_at: iso(made + 7 * DAY) },
    };
  });
  await insertAll(trx, 'household_guest_links', links);
}
