import type { Knex } from 'knex';
import { gradeOf, NEWCOMER } from '../../engine/turns/rating.js';
import { Refusal } from '../http/refusal.js';
import { countsFor } from '../record-store/counting.js';
import { seatsIn } from '../record-store/seats.js';
import type { Services } from '../services/services.js';
import type { ResultFigures, Tally } from '../wire/index.js';
import { CATALOGUE } from './awards.js';
import { catchUp } from './catch-up.js';
import { counted, outcomeColumns, type SeatResult } from './eligibility.js';

interface Row extends SeatResult {
  id: number;
  finished_at: string;
  isRated: 0 | 1;
  isTallied: 0 | 1;
}

async function ratingChange(db: Knex, { id, game, finished_at }: Row, member_id: string) {
  // Games that ended in the same instant were rated in the order of their ids.
  const earlier = await counted(db, 'rating')
    .where({ game, finished_at })
    .where('id', '<', id)
    .whereExists(db('record_seats').whereRaw('record_id = records.id').where({ member_id }))
    .pluck<number[]>('id');
  const steps = () =>
    db<{ rating: number; games: number }>('rating_steps').where('game', game).where('member_id', member_id);
  const step = await steps()
    .where('finished_at', finished_at)
    .orderByRaw('+games')
    .offset(earlier.length)
    .first();
  if (!step) return undefined;
  const before =
    (await steps()
      .where({ games: step.games - 1 })
      .first()) ?? NEWCOMER;
  return { before: before.rating, after: step.rating };
}

async function awardsOf(db: Knex, { game, finished_at }: Row, member_id: string) {
  const ids = await db('awards').where({ member_id, earned_at: finished_at }).pluck<string[]>('award');
  return CATALOGUE.filter((award) => award.game === game && ids.includes(award.id));
}

/** With no member on another team, the score is that against the computer at this level. */
async function scoresOf(db: Knex, record: Row, callerId: string): Promise<ResultFigures['scores']> {
  const seats = seatsIn(record).map((each, seat) => ({ ...each, seat }));
  const own = seats.find(({ member }) => member === callerId) ?? seats.find(({ member }) => member !== null);
  if (!own || !record.isTallied) return [];
  const opponents = seats.filter(({ team }) => team !== own.team);
  const people = opponents.filter(({ member }) => member !== null);
  const scores: ResultFigures['scores'] = [];
  for (const rival of people.length > 0 ? people : opponents.slice(0, 1)) {
    const level = rival.member === null ? gradeOf(record.level).level : '';
    const tally = await db('tallies')
      .where({ game: record.game, member_id: own.member, rival_id: rival.member ?? '', level })
      .first<Tally | undefined>('won', 'drawn', 'played');
    if (tally) scores.push({ seat: own.seat, rival: rival.seat, ...tally });
  }
  return scores;
}

/** `id` is a match's, or the key of a game that the caller sent. The family board shows all of this to any member. */
export async function figuresOf(services: Services, callerId: string, id: string): Promise<ResultFigures> {
  const db = services.db.read;
  const record = await db('records')
    .where({ match_id: id })
    .orWhere({ sender_id: callerId, key: id })
    .first<Row | undefined>(
      ...['id', 'finished_at', ...outcomeColumns(db)],
      db.raw(`${countsFor('rating')} AS isRated, ${countsFor('tally')} AS isTallied`),
    );
  if (!record) throw new Refusal(404, 'no-such-record', 'There is no finished game with that id.');
  await catchUp(services, 'ratings', 'tallies', 'victories');
  const seats: ResultFigures['seats'] = [];
  for (const { member } of seatsIn(record)) {
    seats.push({
      rating: member !== null && record.isRated ? await ratingChange(db, record, member) : undefined,
      awards: member === null ? [] : await awardsOf(db, record, member),
    });
  }
  return { seats, scores: await scoresOf(db, record, callerId) };
}
