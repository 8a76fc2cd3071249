import { requireGame } from '../../engine/turns/registry.js';
import { outcomeOf } from '../../engine/turns/seats.js';
import { FIRST_STRENGTH, SETTLING_GAMES, strengthAfter } from '../../engine/turns/strength.js';
import type { Database } from '../db/database.js';
import { countsFor } from '../record-store/counting.js';
import { ranksAt, SEATS_COLUMN, seatsIn } from '../record-store/seats.js';
import { route } from '../routing/route.js';
import type { StrengthAnswer } from '../wire/index.js';

interface MatchedRow {
  strength: number;
  seats: string;
  unaided: number;
}

/** It follows from the member's latest game against "Match me", whichever device sent that and however late. */
async function strengthOf(db: Database, memberId: string, game: string): Promise<StrengthAnswer> {
  const [latest, ...earlier] = await db
    .read('records')
    .where({ sender_id: memberId, game, strength_by_hand: 0 })
    .whereNotNull('strength')
    .whereRaw(countsFor('tally'))
    .orderBy('finished_at', 'desc')
    .orderBy('id', 'desc')
    .limit(SETTLING_GAMES + 1)
    .select<MatchedRow[]>(
      'strength',
      db.read.raw(`${countsFor('points')} AS unaided`),
      db.read.raw(SEATS_COLUMN),
    );
  if (!latest) return FIRST_STRENGTH;
  const seats = seatsIn(latest);
  const seat = seats.findIndex(({ member }) => member === memberId);
  return strengthAfter(
    { strength: latest.strength, games: earlier.length },
    { outcome: outcomeOf(ranksAt(seats), seat), assisted: latest.unaided === 0 },
  );
}

export const strengthRoutes = [
  route('GET /strengths/:game', {
    access: 'member',
    summary: 'The strength at which "Match me" plays the caller next',
    handle: ({ services, caller, param }) =>
      strengthOf(services.db, caller.user.id, requireGame(param('game')).id),
  }),
];
