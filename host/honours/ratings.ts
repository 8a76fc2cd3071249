import type { Knex } from 'knex';
import { computerRating, ratingAfter, NEWCOMER, type PlayerRating } from '../../engine/turns/rating.js';
import type { Transaction } from '../db/database.js';
import { jsonRows } from '../db/json.js';
import { seatsIn } from '../record-store/seats.js';
import type { RatingRow } from '../wire/index.js';
import { counted, outcomeColumns, within, type SeatResult, type Span } from './eligibility.js';

const RATING_COLUMNS = ['rating', 'games', 'streak', 'longest'] as const;

type Step = PlayerRating & Record<'game' | 'member_id' | 'finished_at', string>;
const STEP = jsonRows<Step>(['game', 'member_id', 'finished_at', ...RATING_COLUMNS]);

/** The most steps that a late result takes back, so that its cost does not grow with the family's history. */
export const MOST_STEPS_REDONE = 1000;

/** The earliest time from which a game's ratings may be worked out again. It only ever moves forward. */
async function horizonOf(trx: Transaction, game: string): Promise<string> {
  const [time = ''] = await trx('rating_steps')
    .where({ game })
    .orderBy('finished_at', 'desc')
    .offset(MOST_STEPS_REDONE - 1)
    .limit(1)
    .pluck<string[]>('finished_at');
  return time;
}

/**
 * Takes back every step since the earliest new game, and rates from there in the order that the games finished.
 * New games from before the horizon are rated at the horizon, once.
 */
async function rateFrom(trx: Transaction, game: string, earliest: string, span: Span): Promise<void> {
  const horizon = await horizonOf(trx, game);
  const from = earliest > horizon ? earliest : horizon;
  await trx('rating_steps').where({ game }).where('finished_at', '>=', from).delete();
  const inOrder = (records: Knex.QueryBuilder) =>
    records
      .where({ game })
      .orderByRaw('+finished_at, id')
      .select<(SeatResult & { finished_at: string })[]>(...outcomeColumns(trx), 'finished_at');
  const rows = [
    // A plus keeps SQLite from searching by that column, which would read the whole history.
    ...(await inOrder(within(trx, 'rating', span).whereRaw('+finished_at < ?', [from]))),
    ...(await inOrder(counted(trx, 'rating').whereRaw('finished_at >= ? AND +id <= ?', [from, span[1]]))),
  ];
  const outcomes = rows.map((outcome) => ({ ...outcome, seats: seatsIn(outcome) }));

  const ratings = new Map<string, PlayerRating>();
  for (const member_id of new Set(
    outcomes.flatMap(({ seats }) => seats.flatMap(({ member }) => member ?? [])),
  )) {
    const steps = trx('rating_steps').where({ game, member_id }).orderBy('games', 'desc');
    ratings.set(member_id, (await steps.first<PlayerRating | undefined>(...RATING_COLUMNS)) ?? NEWCOMER);
  }
  const ratingOf = (member: string) => ratings.get(member) ?? NEWCOMER;

  const steps = outcomes.flatMap((outcome) => {
    const table = outcome.seats.map(({ member, team, rank }) => {
      const rating =
        member === null ? computerRating(outcome, outcome.computer_version) : ratingOf(member).rating;
      return { rating, team, rank, isBeginner: member === null && outcome.level === 'beginner' };
    });
    const after = outcome.seats.flatMap(({ member }, seat) =>
      member === null
        ? []
        : [{ member_id: member, rated: ratingAfter(ratingOf(member), table, seat, outcome.finish_reason) }],
    );
    for (const { member_id, rated } of after) ratings.set(member_id, rated);
    return after.map(({ member_id, rated }) => ({
      game,
      member_id,
      ...rated,
      finished_at: outcome.finished_at,
    }));
  });
  await trx.raw(`INSERT INTO rating_steps (${STEP.columns}) ${STEP.select}`, [STEP.bind(steps)]);
  for (const [member_id, rated] of ratings) {
    await trx('ratings')
      .insert({ game, member_id, ...rated })
      .onConflict(['game', 'member_id'])
      .merge();
  }
}

export async function rateRecords(trx: Transaction, span: Span): Promise<void> {
  const earliest = await within(trx, 'rating', span)
    .groupBy('game')
    .select<{ game: string; at: string }[]>('game', trx.raw('MIN(finished_at) AS at'));
  for (const { game, at } of earliest) await rateFrom(trx, game, at, span);
}

export const readRatings = (db: Knex): Promise<RatingRow[]> =>
  db('ratings')
    .join('members', 'members.id', 'member_id')
    .orderBy([{ column: 'rating', order: 'desc' }, 'name', 'game'])
    .select<RatingRow[]>('members.id', 'name', 'game', ...RATING_COLUMNS);
