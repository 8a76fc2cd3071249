import type { Knex } from 'knex';
import { RuleError } from '../../engine/core/rule-error.js';
import type { Level } from '../../engine/turns/computer.js';
import type { StoredMatch } from '../../engine/turns/match.js';
import { outcomeOf } from '../../engine/turns/seats.js';
import { fromJson } from '../db/json.js';
import { storedMatchOf } from '../match-store/live.js';
import { findMatch } from '../match-store/queries.js';
import type { MoveRow } from '../match-store/rows.js';
import { countsFor } from '../record-store/counting.js';
import { ranksAt, SEATS_COLUMN, seatsIn } from '../record-store/seats.js';
import { challengeDay } from '../records/challenge-day.js';
import type { WonGame } from '../workers/judge-victory.js';
import type { AwardSource } from './earning.js';
import { within, type SeatResult } from './eligibility.js';

interface WinRow
  extends SeatResult, Record<'match_id' | 'seed' | 'moves' | 'movers' | 'ending', string | null> {
  level: Level | null;
  options: string;
  finished_at: string;
  move_count: number | null;
  earns_awards: 0 | 1;
  strength_by_hand: 0 | 1;
}

type Win = WonGame & { finishedAt: string; earnsAwards: boolean; hasStrength: boolean };

/** A damaged game earns nothing, and must not hold up everyone else's awards. */
function ignoreDamage(error: unknown): undefined {
  if (error instanceof RuleError || error instanceof SyntaxError) return undefined;
  throw error;
}

async function storedGameOf(db: Knex, win: WinRow): Promise<StoredMatch | undefined> {
  if (win.match_id) {
    const row = await findMatch(db, { id: win.match_id });
    const moves = db('match_moves').where({ match_id: win.match_id, taken_back: false }).orderBy('version');
    return row && storedMatchOf(row, await moves.select<MoveRow[]>());
  }
  return {
    options: fromJson(win.options),
    seed: fromJson(win.seed),
    moves: fromJson(win.moves ?? '[]'),
    movers: fromJson(win.movers ?? '[]'),
    computers: seatsIn(win).flatMap(({ member }, seat) => (member === null ? [seat] : [])),
    ending: fromJson(win.ending),
  };
}

/** Verified, unassisted wins earn awards and daily challenges. */
export const victories: AwardSource<Win> = {
  source: 'records',
  batch: 20,
  async read(db, span) {
    const rows = await within(db, 'challenge', span)
      .leftJoin('record_replays', 'record_id', 'id')
      .select<WinRow[]>('*', db.raw(SEATS_COLUMN), db.raw(`${countsFor('awards')} AS earns_awards`));
    const wins: Win[] = [];
    for (const row of rows) {
      const seats = seatsIn(row);
      const winners = seats.flatMap(({ member }, seat) =>
        member !== null && outcomeOf(ranksAt(seats), seat, row.finish_reason) === 'won'
          ? [{ memberId: member, seat }]
          : [],
      );
      const stored = winners.length > 0 && (await storedGameOf(db, row).catch(ignoreDamage));
      const level = row.strength === null || row.strength_by_hand ? row.level : null;
      if (stored && stored.moves.length === row.move_count)
        wins.push({
          game: row.game,
          stored,
          level,
          winners,
          finishedAt: row.finished_at,
          earnsAwards: row.earns_awards === 1,
          hasStrength: row.strength !== null,
        });
    }
    return wins;
  },
  async judge(win, { workers, config }) {
    const judged = await workers.run('judgeVictory', win).catch(ignoreDamage);
    if (!judged) return [];
    // The challenge is played against its level itself, not a strength that is filed under it.
    const date = win.hasStrength ? undefined : challengeDay({ ...win, ...judged.start }, config.timeZone);
    if (!date && !win.earnsAwards) return [];
    return judged.winners.map(({ moves, ...earned }) => ({
      ...earned,
      at: win.finishedAt,
      challenge: date ? { game: win.game, date, moves } : undefined,
    }));
  },
};
