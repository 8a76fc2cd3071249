import { awardsEarned } from '../../engine/core/award.js';
import { RuleError } from '../../engine/core/rule-error.js';
import type { Level } from '../../engine/turns/computer.js';
import type { Match } from '../../engine/turns/match.js';
import { requireGame, turnAwards } from '../../engine/turns/registry.js';
import { restoreMatch } from '../../engine/turns/replay.js';
import { outcomeOf } from '../../engine/turns/seats.js';
import { ownEvents } from '../../engine/turns/victory.js';
import type { Transaction } from '../db/database.js';
import { fromJson } from '../db/json.js';
import { Refusal } from '../http/refusal.js';
import { loadMatch } from '../match-store/live.js';
import { ranksAt, SEATS_COLUMN, seatsIn } from '../record-store/seats.js';
import { grantAwards } from './awards.js';
import { challengeDay } from '../records/challenge-day.js';
import { within, type Outcome, type Span } from './eligibility.js';

interface Win extends Outcome, Record<'match_id' | 'seed' | 'moves' | 'movers' | 'ending', string | null> {
  level: Level | null;
  options: string;
  finished_at: string;
}

/** `undefined` if the stored game is damaged, which must not hold up everyone else's awards. */
async function replayOf(trx: Transaction, win: Win): Promise<Match | undefined> {
  try {
    if (win.match_id) return (await loadMatch(trx, win.match_id)).match;
    return restoreMatch(requireGame(win.game), {
      options: fromJson(win.options),
      seed: fromJson(win.seed),
      moves: fromJson(win.moves ?? '[]'),
      movers: fromJson(win.movers ?? '[]'),
      computers: seatsIn(win).flatMap(({ member }, seat) => (member === null ? [seat] : [])),
      ending: fromJson(win.ending),
    });
  } catch (error) {
    if (error instanceof RuleError || error instanceof Refusal || error instanceof SyntaxError)
      return undefined;
    throw error;
  }
}

/** Grants the awards and notes the daily challenges that verified, unassisted wins have earned. */
export async function honourVictories(trx: Transaction, span: Span, timeZone: string): Promise<void> {
  const wins = await within(trx, span)
    .leftJoin('record_replays', 'record_id', 'id')
    .where({ verified: true, assisted: false })
    .select<Win[]>('*', trx.raw(SEATS_COLUMN));
  for (const win of wins) {
    const seats = seatsIn(win);
    const winners = seats.flatMap(({ member }, seat) =>
      member !== null && outcomeOf(ranksAt(seats), seat) === 'won' ? [{ member, seat }] : [],
    );
    const match = winners.length > 0 ? await replayOf(trx, win) : undefined;
    if (!match) continue;
    const { game } = win;
    const level = win.strength === null ? win.level : null;
    for (const { member: member_id, seat } of winners) {
      const victory = { state: match.state, feed: match.plies.map(({ event }) => event), seat, level };
      const date = challengeDay({ ...match, game, level, finishedAt: win.finished_at }, timeZone);
      if (date) {
        await trx('challenge_wins')
          .insert({ game, date, member_id, moves: ownEvents(victory).length })
          .onConflict(['game', 'date', 'member_id'])
          .merge({ moves: trx.raw('MIN(moves, excluded.moves)') });
      } else if ('start' in match.options) continue;
      await grantAwards(trx, member_id, awardsEarned(turnAwards, game, victory), win.finished_at);
    }
  }
}
