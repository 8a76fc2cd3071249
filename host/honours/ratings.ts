import type { Knex } from 'knex';
import { computerRating, ratingAfter, NEWCOMER, type PlayerRating } from '../../engine/turns/rating.js';
import { FEWEST_SEATS } from '../../engine/turns/seats.js';
import type { Transaction } from '../db/database.js';
import { jsonRows } from '../db/json.js';
import { seatsIn, type RecordSeat } from '../record-store/seats.js';
import type { RatingRow } from '../wire/index.js';
import { counted, outcomeColumns, UNAIDED, within, type Outcome, type Span } from './eligibility.js';

const RATING_COLUMNS = ['rating', 'games', 'streak', 'longest'] as const;

type Step = PlayerRating & Record<'game' | 'member_id' | 'finished_at', string>;
const STEP = jsonRows<Step>(['game', 'member_id', 'finished_at', ...RATING_COLUMNS]);

/** A computer's rating was measured one against one, so a larger table is rated only if all began as people. */
const isRated = (seats: readonly RecordSeat[]): boolean =>
  seats.length === FEWEST_SEATS || seats.every(({ member }) => member !== null);

/** Takes back every step from a time on, and rates the games since then in the order that they finished. */
async function rateFrom(trx: Transaction, game: string, from: string): Promise<void> {
  await trx('rating_steps').where({ game }).where('finished_at', '>=', from).delete();
  const unaided = await counted(trx)
    .whereRaw(UNAIDED)
    .where({ game })
    .where('finished_at', '>=', from)
    .orderBy(['finished_at', 'id'])
    .select<(Outcome & { finished_at: string })[]>(...outcomeColumns(trx), 'finished_at');
  const outcomes = unaided
    .map((outcome) => ({ ...outcome, seats: seatsIn(outcome) }))
    .filter(({ seats }) => isRated(seats));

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
      return { rating, team, rank };
    });
    const after = outcome.seats.flatMap(({ member }, seat) =>
      member === null ? [] : [{ member_id: member, rated: ratingAfter(ratingOf(member), table, seat) }],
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
  const earliest = await within(trx, span)
    .whereRaw(UNAIDED)
    .groupBy('game')
    .select<{ game: string; at: string }[]>('game', trx.raw('MIN(finished_at) AS at'));
  for (const { game, at } of earliest) await rateFrom(trx, game, at);
}

export const readRatings = (db: Knex): Promise<RatingRow[]> =>
  db('ratings')
    .join('members', 'members.id', 'member_id')
    .orderBy([{ column: 'rating', order: 'desc' }, 'name', 'game'])
    .select<RatingRow[]>('members.id', 'name', 'game', ...RATING_COLUMNS);
