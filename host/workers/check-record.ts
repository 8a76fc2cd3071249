import { malformed } from '../../engine/core/parse.js';
import { RuleError } from '../../engine/core/rule-error.js';
import { peopleAt, type StoredMatch } from '../../engine/turns/match.js';
import { requireGame } from '../../engine/turns/registry.js';
import { restoreMatch, storeMatch } from '../../engine/turns/replay.js';
import { resultOf, type Result } from '../record-store/result.js';
import { verdictOn, type Claim, type Verdict } from './verdict.js';

export interface RecordToCheck extends Claim {
  game: string;
  stored: StoredMatch;
}

export interface CheckedRecord {
  options: object;
  replay: StoredMatch;
  result: Result;
  verdict: Verdict;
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
    throw malformed('A strength, by "Match me" or by hand, is for a game of two.');
  const verdict = await verdictOn(match, record);
  return { options: match.options, replay: storeMatch(match), result, verdict };
}
