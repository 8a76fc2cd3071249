import type { Knex } from 'knex';
import type { Level, Skill } from '../../engine/turns/computer.js';
import type { StoredMatch } from '../../engine/turns/match.js';
import type { Transaction } from '../db/database.js';
import { jsonOrNull } from '../db/json.js';
import { isGuestId } from '../identity/user.js';
import type { Uncounted } from '../wire/index.js';
import { bareOutcome, type Result } from './result.js';

interface Sent {
  senderId: string;
  key: string;
  replay?: StoredMatch;
  /** It was some day's challenge. */
  isChallenge?: boolean;
}

/** One finished turn game, wherever it was played. */
export interface GameRecord {
  game: string;
  options: object;
  mode: 'online' | 'computer' | 'local';
  source: { matchId: string } | Sent;
  /** Member ids. A computer's seat is `null`. On one screen the sender holds every seat, or else each was given to a member or to `null`. */
  players: readonly (string | null)[];
  /** Where people played only against computers. */
  computer?: Skill & { version?: number };
  result: Result;
  assisted: boolean;
  /** The host refereed or replayed every move, the computer's choices included. */
  verified: boolean;
  /** The host found that the computer did not play so. */
  disproved?: boolean;
  finishedAt: string;
}

const WINNERS = { won: 0, lost: 1, drawn: null } as const;

interface BareResult {
  senderId: string;
  key: string;
  game: string;
  level: Level;
  strength?: number | null;
  result: keyof typeof WINNERS;
  finishedAt: string;
}

/** A game against the computer of which only the outcome is known, not even who sat where. */
export const bareResult = ({
  senderId,
  key,
  game,
  level,
  strength,
  result,
  finishedAt,
}: BareResult): GameRecord => ({
  game,
  options: {},
  mode: 'computer',
  source: { senderId, key },
  players: [senderId, null],
  computer: { level, strength: strength ?? undefined },
  result: bareOutcome(WINNERS[result]),
  assisted: false,
  verified: false,
  finishedAt,
});

export async function hasRecord(db: Knex, senderId: string, key: string): Promise<boolean> {
  return (await db('records').where({ sender_id: senderId, key }).first('id')) !== undefined;
}

/**
 * Whether the sender has a game against the computer with these very moves. The seed, the clock, the level and the
 * date are the sender's to vary, so they make no new game. Only another day's challenge is one.
 */
async function isRepeat(trx: Transaction, game: string, { senderId, replay, isChallenge }: Sent) {
  if (!replay) return false;
  const same = trx('records')
    .join('record_replays', 'record_id', 'id')
    .whereRaw(`mode = 'computer'`)
    .where({
      sender_id: senderId,
      game,
      move_count: replay.moves.length,
      moves: JSON.stringify(replay.moves),
    })
    .where(isChallenge ? { seed: JSON.stringify(replay.seed) } : {});
  return (await same.first('id')) !== undefined;
}

async function whyUncounted(trx: Transaction, record: GameRecord): Promise<Uncounted | null> {
  const { game, mode, source, disproved } = record;
  if (disproved) return 'disproved';
  return mode === 'computer' && 'key' in source && (await isRepeat(trx, game, source)) ? 'repeat' : null;
}

/** Every record comes in through here. Says whether it was new. */
export async function addRecord(trx: Transaction, record: GameRecord): Promise<boolean> {
  const { source, players, computer, result } = record;
  const sent = 'key' in source ? source : undefined;
  const uncounted = await whyUncounted(trx, record);
  const [added] = await trx('records')
    .insert({
      game: record.game,
      options: JSON.stringify(record.options),
      mode: record.mode,
      match_id: 'matchId' in source ? source.matchId : null,
      sender_id: sent?.senderId,
      key: sent?.key,
      with_guest: players.some((id) => id !== null && isGuestId(id)),
      level: computer?.level,
      strength: computer?.strength,
      strength_by_hand: computer?.byHand === true,
      computer_version: computer?.version,
      finish_reason: result.reason,
      score: jsonOrNull(result.score),
      move_count: result.moveCount,
      assisted: record.assisted,
      verified: record.verified,
      uncounted,
      finished_at: record.finishedAt,
    })
    .onConflict()
    .ignore()
    .returning<{ id: number }[]>('id');
  if (!added) return false;
  await trx('record_seats').insert(
    players.map((member_id, seat) => ({
      record_id: added.id,
      seat,
      member_id,
      team: result.teams[seat],
      rank: result.ranks[seat],
      game: record.game,
      finished_at: record.finishedAt,
    })),
  );
  if (sent?.replay) {
    const { seed, moves, movers = [], moveTimes = [], ending } = sent.replay;
    await trx('record_replays').insert({
      record_id: added.id,
      seed: JSON.stringify(seed),
      moves: JSON.stringify(moves),
      movers: JSON.stringify(movers),
      move_times: JSON.stringify(moveTimes),
      ending: jsonOrNull(ending),
    });
  }
  return true;
}
