import { isDeepStrictEqual } from 'node:util';
import { RuleError } from '../../engine/core/rule-error.js';
import { computerMove } from '../../engine/turns/computer.js';
import { loadComputer } from '../../engine/turns/computers.js';
import { turnOf, viewOf } from '../../engine/turns/contract.js';
import type { Match, StoredMatch } from '../../engine/turns/match.js';
import { restoreMatch, storeMatch } from '../../engine/turns/referee.js';
import { requireGame } from '../../engine/turns/require-game.js';
import { levelUnder } from '../../engine/turns/strength.js';
import type { RecordRequest } from '../wire/index.js';
import { resultOf, type Result } from './result.js';

export interface RecordToCheck {
  game: string;
  stored: StoredMatch;
  computer: RecordRequest['computer'];
  /** When this is spent, the game is kept unverified. */
  budgetMs: number;
}

export interface CheckedRecord {
  options: object;
  replay: StoredMatch;
  result: Result;
  verified: boolean;
}

/** Whether this host's computer, asked at each of its turns, would have played just so. */
async function computerAgrees(
  match: Match,
  { computer: claimed, budgetMs }: RecordToCheck,
): Promise<boolean> {
  if (!claimed) return true;
  const { game, options, seed, plies, ending } = match;
  const { seat, strength, version } = claimed;
  const level = strength === undefined ? claimed.level : levelUnder(strength);
  const computer = await loadComputer(game.id);
  // No replay can show that the computer gave up or ran out of time.
  if (computer.version !== version || (ending && 'seat' in ending && ending.seat === seat)) return false;
  // Master thinks by the clock, so its moves can be held only to the rules.
  if (level === 'master') return true;
  const giveUpAt = performance.now() + budgetMs;
  let state = game.createGame(options, seed);
  for (const [ply, { move }] of plies.entries()) {
    if (turnOf(state) === seat) {
      if (performance.now() > giveUpAt) return false;
      const chosen = computerMove(computer, { view: viewOf(game, state, seat), level, strength, seed, ply });
      if (!isDeepStrictEqual(game.parseMove(chosen), move)) return false;
    }
    state = game.applyMove(state, move);
  }
  return true;
}

/** Replays a game that was played on a device, and finds its result. Runs in a worker. */
export async function checkRecord(record: RecordToCheck): Promise<CheckedRecord> {
  const match = restoreMatch(requireGame(record.game), record.stored);
  const result = resultOf(match);
  if (!result) throw new RuleError('unfinished', 'This game has not finished.');
  if (match.ending?.reason === 'timeout' && !match.game.clocksOf?.(match.options)) {
    throw new RuleError('no-clock', 'A game without a clock cannot be lost on time.');
  }
  const verified = await computerAgrees(match, record);
  return { options: match.options, replay: storeMatch(match), result, verified };
}
