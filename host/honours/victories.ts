import { awardsEarned } from '../../engine/core/award.js';
import { RuleError } from '../../engine/core/rule-error.js';
import { turnAwards } from '../../engine/turns/awards.js';
import type { Level } from '../../engine/turns/computer.js';
import { otherSeat, type Seat } from '../../engine/turns/contract.js';
import type { Match } from '../../engine/turns/match.js';
import { restoreMatch } from '../../engine/turns/referee.js';
import { requireGame } from '../../engine/turns/require-game.js';
import { ownEvents } from '../../engine/turns/victory.js';
import type { Transaction } from '../db/database.js';
import { fromJson } from '../db/json.js';
import { Refusal } from '../http/refusal.js';
import { loadMatch } from '../matches/live.js';
import { grantAwards } from './awards.js';
import { challengeDay } from './challenge-day.js';
import { playerAt, within, type Outcome, type Span } from './counted.js';

interface Win extends Outcome, Record<'match_id' | 'seed' | 'moves' | 'ending', string | null> {
  winner: Seat;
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
    .whereNotNull('winner')
    .select<Win[]>();
  for (const win of wins) {
    const { game, winner: seat } = win;
    const member_id = playerAt(win, seat);
    const match = member_id === null ? undefined : await replayOf(trx, win);
    if (member_id === null || !match) continue;
    const level = win.strength === null ? win.level : null;
    const victory = { state: match.state, feed: match.plies.map(({ event }) => event), seat, level };
    const computer = { seat: otherSeat(seat), level };
    const date = challengeDay({ ...match, game, computer, finishedAt: win.finished_at }, timeZone);
    if (date) {
      await trx('challenge_wins')
        .insert({ game, date, member_id, moves: ownEvents(victory).length })
        .onConflict(['game', 'date', 'member_id'])
        .merge({ moves: trx.raw('MIN(moves, excluded.moves)') });
    } else if ('start' in match.options) continue;
    await grantAwards(trx, member_id, awardsEarned(turnAwards, game, victory), win.finished_at);
  }
}
