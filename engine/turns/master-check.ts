import { at, range } from '../core/lists.js';
import { randomAt } from './computer.js';
import { viewOf, type Position } from './contract.js';
import type { Master } from './master.js';
import type { Match } from './match.js';
import { positionsOf } from './replay.js';

// Master thinks by the clock, so nobody can say afterwards just where it stopped. It can be asked again, though, with
// the same random numbers, and stopped at a series of points: most of its real moves turn up at one of them.

/** How a game's Master is told from a weaker player in its seat. Effort is counted in calls of `shouldStop`. */
export interface MasterCheck<View extends Position = Position, Move extends object = object> {
  /** One that remembers no other game, so that a verdict does not depend on what was checked before. */
  newMaster(): Master<View, Move>;
  /** Rising. A move that Master makes at none of them is a miss. */
  readonly efforts: readonly number[];
  /** What a miss adds to the doubt, and what any other free choice takes from it. */
  readonly doubt: { readonly miss: number; readonly hit: number };
  /** The mover's chances after a move, from 0 to 1. With it, a miss also adds for the chances that it gives away. */
  chancesAfter?(view: View, move: Move, shouldStop: () => boolean): number;
}

/** It is no part of a game's manifest, or every device would store a second copy of each search. */
export async function loadMasterCheck(gameId: string): Promise<MasterCheck> {
  return ((await import(`./${gameId}/master/check.js`)) as { check: MasterCheck }).check;
}

const MOST_MOVES_EXAMINED = 100;
/** Giving away this share of the game is a doubt of 1. */
const DAMNING_LOSS = 0.4;
/** A loss as large as this is weighed again at length, since a long search may have seen what a short one cannot. */
const SUSPECT_LOSS = 0.05;
/** As multiples of the highest effort. */
const WEIGHING = { brief: 1 / 4, long: 4 };

export const doublingUpTo = (most: number): number[] => range(Math.log2(most) + 1).map((power) => 2 ** power);

function stopAfter(effort: number) {
  let polls = 0;
  return { shouldStop: () => ++polls >= effort, wasStopped: () => polls >= effort };
}

/** Evenly spread, and always with the last. */
function sampleOf(plies: readonly number[]): number[] {
  const count = Math.min(plies.length, MOST_MOVES_EXAMINED);
  return range(count).map((step) => at(plies, Math.ceil(((step + 1) * plies.length) / count) - 1));
}

/** Below 0 if the played move looks the better, so that the errors of a short search cancel out over a long game. */
function lossOf(check: MasterCheck, view: Position, played: object, own: object): number {
  const lossAt = (multiple: number) => {
    const chancesAfter = (move: object) =>
      check.chancesAfter?.(view, move, stopAfter(multiple * Math.max(...check.efforts)).shouldStop) ?? 0;
    return chancesAfter(own) - chancesAfter(played);
  };
  const loss = lossAt(WEIGHING.brief);
  return loss < SUSPECT_LOSS ? loss : lossAt(WEIGHING.long);
}

/**
 * The doubt that the computers were Master, after each move that is examined. At 1 they were not. It never falls
 * below 0, so a run of Master's own moves buys no blunder.
 */
export function* doubtsIn(match: Match, check: MasterCheck): Generator<number> {
  const { game, seed, plies, computers, state } = match;
  const positions = positionsOf(match);
  const viewAt = (ply: number) => viewOf(game, at(positions, ply), at(plies, ply).event.by);
  const freeChoices = plies.flatMap(({ event: { by } }, ply) =>
    computers.includes(by) && game.legalMoves(viewAt(ply), by).length !== 1 ? [ply] : [],
  );
  // What looks like a loss in a game that Master won may have been a sacrifice.
  const hasWon = state.status.kind === 'finished' && computers.includes(state.status.winner ?? -1);
  const master = check.newMaster();

  function doubtFrom(ply: number): number {
    const [view, { move }] = [viewAt(ply), at(plies, ply)];
    let own = move;
    for (const effort of check.efforts) {
      const { shouldStop, wasStopped } = stopAfter(effort);
      const random = randomAt({ view, level: 'master', seed, ply });
      own = game.parseMove(master.chooseMove(view, { random, shouldStop }));
      if (JSON.stringify(own) === JSON.stringify(move)) return -check.doubt.hit;
      if (!wasStopped()) break;
    }
    const loss = hasWon ? 0 : lossOf(check, view, move, own);
    return Math.max(-check.doubt.hit, check.doubt.miss + loss / DAMNING_LOSS);
  }

  let doubt = 0;
  for (const ply of sampleOf(freeChoices)) yield (doubt = Math.max(0, doubt + doubtFrom(ply)));
}
