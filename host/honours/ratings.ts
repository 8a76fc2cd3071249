import type { Knex } from 'knex';
import { computerRating, formAfter, NEWCOMER, type Form } from '../../engine/turns/rating.js';
import { FEWEST_SEATS } from '../../engine/turns/seats.js';
import type { Transaction } from '../db/database.js';
import { jsonRows } from '../db/json.js';
import { seatsIn, type RecordSeat } from '../records/seats.js';
import type { RatingRow } from '../wire/index.js';
import { counted, outcomeColumns, UNAIDED, within, type Outcome, type Span } from './counted.js';

const FORM = ['rating', 'games', 'streak', 'longest'] as const;

type Step = Form & Record<'game' | 'member_id' | 'finished_at', string>;
const STEP = jsonRows<Step>(['game', 'member_id', 'finished_at', ...FORM]);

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

  const forms = new Map<string, Form>();
  for (const member_id of new Set(
    outcomes.flatMap(({ seats }) => seats.flatMap(({ member }) => member ?? [])),
  )) {
    const steps = trx('rating_steps').where({ game, member_id }).orderBy('games', 'desc');
    forms.set(member_id, (await steps.first<Form | undefined>(...FORM)) ?? NEWCOMER);
  }
  const formOf = (member: string) => forms.get(member) ?? NEWCOMER;

  const steps = outcomes.flatMap((outcome) => {
    const table = outcome.seats.map(({ member, team, rank }) => {
      const rating =
        member === null ? computerRating(outcome, outcome.computer_version) : formOf(member).rating;
      return { rating, team, rank };
    });
    const after = outcome.seats.flatMap(({ member }, seat) =>
      member === null ? [] : [{ member_id: member, form: formAfter(formOf(member), table, seat) }],
    );
    for (const { member_id, form } of after) forms.set(member_id, form);
    return after.map(({ member_id, form }) => ({
      game,
      member_id,
      ...form,
      finished_at: outcome.finished_at,
    }));
  });
  await trx.raw(`INSERT INTO rating_steps (${STEP.columns}) ${STEP.select}`, [STEP.bind(steps)]);
  for (const [member_id, form] of forms) {
    await trx('ratings')
      .insert({ game, member_id, ...form })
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
    .select<RatingRow[]>('members.id', 'name', 'game', ...FORM);
