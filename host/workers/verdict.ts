import { isDeepStrictEqual } from 'node:util';
import { at } from '../../engine/core/lists.js';
import { shuffled } from '../../engine/core/random.js';
import { computerMove, type Computer, type ReplayableLevel } from '../../engine/turns/computer.js';
import { turnOf, viewOf } from '../../engine/turns/contract.js';
import { loadPart } from '../../engine/turns/games.js';
import { doubtsIn, loadMasterCheck } from '../../engine/turns/master-check.js';
import type { Match } from '../../engine/turns/match.js';
import { positionsOf } from '../../engine/turns/replay.js';
import { levelUnder } from '../../engine/turns/strength.js';
import type { RecordRequest } from '../wire/index.js';

/** What the host makes of the computer's part in a game from a device. */
export type Verdict = 'verified' | 'unchecked' | 'disproved';

export interface Claim extends Pick<RecordRequest, 'computer' | 'assisted'> {
  /** When this is spent, the game is left unchecked. */
  budgetMs: number;
}

/** No computer resigns, and a flag falls only while its clock runs: on its own turn, after its first move. */
function hasImpossibleEnding(match: Match): boolean {
  const { ending, computers, plies } = match;
  if (ending?.reason === 'resigned') return computers.includes(ending.seat);
  if (ending?.reason !== 'timeout') return false;
  const isToMove = turnOf(at(positionsOf(match), plies.length)) === ending.seat;
  return !isToMove || !plies.some(({ event }) => event.by === ending.seat);
}

/** Whether each of the computer's moves is its own. The order is random, so a long game cannot save one for last. */
function* replayedMoves(match: Match, computer: Computer, level: ReplayableLevel, strength?: number) {
  const { game, seed, plies, computers } = match;
  const positions = positionsOf(match);
  for (const [ply, { move, event }] of shuffled(Math.random, [...plies.entries()])) {
    if (!computers.includes(event.by)) continue;
    const view = viewOf(game, at(positions, ply), event.by);
    yield isDeepStrictEqual(
      game.parseMove(computerMove(computer, { view, level, strength, seed, ply })),
      move,
    );
  }
}

function* masterlikeMoves(doubts: Iterable<number>) {
  for (const doubt of doubts) yield doubt < 1;
}

function verdictWithin(budgetMs: number, passes: Iterable<boolean>): Verdict {
  const giveUpAt = performance.now() + budgetMs;
  for (const passed of passes) {
    if (!passed) return 'disproved';
    if (performance.now() > giveUpAt) return 'unchecked';
  }
  return 'verified';
}

export async function verdictOn(
  match: Match,
  { computer: claimed, assisted, budgetMs }: Claim,
): Promise<Verdict> {
  if (!claimed) return 'verified';
  const { strength, version } = claimed;
  const level = strength === undefined ? claimed.level : levelUnder(strength);
  const computer = await loadPart(match.game.id, 'computer');
  if (version > computer.version || hasImpossibleEnding(match)) return 'disproved';
  // Versions count from 1, and are those of the lower levels. A device says 0 until its computer has moved.
  if (level !== 'master' && version > 0 && version < computer.version) return 'unchecked';
  const verdict = verdictWithin(
    budgetMs,
    level === 'master'
      ? masterlikeMoves(doubtsIn(match, await loadMasterCheck(match.game.id)))
      : replayedMoves(match, computer, level, strength),
  );
  // "Play on from here" gives the computer a seat in which somebody else has been moving.
  return verdict === 'disproved' && assisted ? 'unchecked' : verdict;
}
