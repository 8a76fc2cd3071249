import { isDeepStrictEqual } from 'node:util';
import { at } from '../../engine/core/lists.js';
import { malformed } from '../../engine/core/parse.js';
import { RuleError } from '../../engine/core/rule-error.js';
import { computerMove } from '../../engine/turns/computer.js';
import { viewOf } from '../../engine/turns/contract.js';
import { loadPart } from '../../engine/turns/games.js';
import { peopleAt, type Match, type StoredMatch } from '../../engine/turns/match.js';
import { requireGame } from '../../engine/turns/registry.js';
import { positionsOf, restoreMatch, storeMatch } from '../../engine/turns/replay.js';
import { levelUnder } from '../../engine/turns/strength.js';
import type { RecordRequest } from '../wire/index.js';
import { resultOf, type Result } from '../record-store/result.js';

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
  const { game, seed, plies, computers, ending } = match;
  const { strength, version } = claimed;
  const level = strength === undefined ? claimed.level : levelUnder(strength);
  const computer = await loadPart(game.id, 'computer');
  // No replay can show that the computer gave up or ran out of time.
  if (computer.version !== version || (ending && 'seat' in ending && computers.includes(ending.seat)))
    return false;
  // Master thinks by the clock, so its moves can be held only to the rules.
  if (level === 'master') return true;
  const giveUpAt = performance.now() + budgetMs;
  const positions = positionsOf(match);
  for (const [ply, { move, event }] of plies.entries()) {
    if (!computers.includes(event.by)) continue;
    if (performance.now() > giveUpAt) return false;
    const view = viewOf(game, at(positions, ply), event.by);
    const chosen = computerMove(computer, { view, level, strength, seed, ply });
    if (!isDeepStrictEqual(game.parseMove(chosen), move)) return false;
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
  if (record.computer && peopleAt(match).length !== 1)
    throw malformed('The computers must have every seat but one.');
  if (record.computer?.strength !== undefined && match.computers.length > 1)
    throw malformed('"Match me" is for a game of two.');
  const verified = await computerAgrees(match, record);
  return { options: match.options, replay: storeMatch(match), result, verified };
}
