import { requireGame } from '../../engine/turns/require-game.js';
import { FIRST_STANDING, outcomeFor, SETTLING_GAMES, standingAfter } from '../../engine/turns/strength.js';
import type { Database } from '../db/database.js';
import { route } from '../http/route.js';
import type { StrengthAnswer } from '../wire/index.js';

interface MatchedRow {
  strength: number;
  seat0_id: string | null;
  winner: number | null;
  assisted: number;
}

/** It follows from the member's latest game against "Match me", whichever device sent that and however late. */
async function standingOf(db: Database, memberId: string, game: string): Promise<StrengthAnswer> {
  const [latest, ...earlier] = await db
    .read('records')
    .where({ sender_id: memberId, game })
    .whereNotNull('strength')
    .orderBy('finished_at', 'desc')
    .orderBy('id', 'desc')
    .limit(SETTLING_GAMES + 1)
    .select<MatchedRow[]>('strength', 'seat0_id', 'winner', 'assisted');
  if (!latest) return FIRST_STANDING;
  return standingAfter(
    { strength: latest.strength, games: earlier.length },
    { outcome: outcomeFor(latest.seat0_id === null ? 1 : 0, latest.winner), assisted: latest.assisted === 1 },
  );
}

export const strengthRoutes = [
  route({
    method: 'GET',
    path: '/strengths/:game',
    access: 'member',
    summary: 'The strength at which "Match me" plays the caller next',
    handle: ({ services, caller, param }) =>
      standingOf(services.db, caller.user.id, requireGame(param('game')).id),
  }),
];
