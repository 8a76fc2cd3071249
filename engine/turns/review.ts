import { at } from '../core/lists.js';
import { moverOf, type GameDefinition, type Position, type Seat } from './contract.js';
import type { Judge } from './judge.js';
import type { Match } from './match.js';
import { positionsOf } from './replay.js';
import { foresee } from './step.js';

/** A move that gave away at least this much of its player's chances is a turning point. */
const TURNING_LOSS = 0.1;
const MOST_TURNING_POINTS = 6;
/** Below this, the judge's choice is a matter of taste. */
const NOTICEABLE_LOSS = 0.04;

export interface Slip {
  /** How many moves had been played before it. */
  readonly ply: number;
  readonly by: Seat;
  /** The share of the game that it gave away, from 0 to 1. */
  readonly loss: number;
  readonly better: object;
  /** It is among the few costliest of the game. */
  readonly turning: boolean;
}

export interface Review {
  /** Seat 0's chances before each move, and then after the last. */
  readonly chances: readonly number[];
  readonly slips: readonly Slip[];
}

interface Weighed {
  /** Seat 0's. */
  readonly chances: number;
  readonly best?: object;
}

/** Turns seat 0's chances into `seat`'s, and back. */
export const chancesOf = (seat: Seat, chances: number): number => (seat === 0 ? chances : 1 - chances);

function weigh(game: GameDefinition, judge: Judge, state: Position): Weighed {
  const { status } = state;
  if (status.kind === 'finished')
    return { chances: status.winner === null ? 0.5 : chancesOf(status.winner, 1) };
  const [only, second] = game.legalMoves(state, status.turn);
  const forced = only && !second ? foresee(game, state, status.turn, only) : null;
  if (forced) return { chances: weigh(game, judge, forced.state).chances, best: forced.move };
  const { chances, best } = judge.weigh(state);
  return { chances: chancesOf(status.turn, chances), best: game.parseMove(best) };
}

function markTurningPoints(slips: readonly Omit<Slip, 'turning'>[]): Slip[] {
  const costliest = [...slips].sort((a, b) => b.loss - a.loss).slice(0, MOST_TURNING_POINTS);
  return slips.map((slip) => ({ ...slip, turning: slip.loss >= TURNING_LOSS && costliest.includes(slip) }));
}

/**
 * Goes through a game from its end, so that what came of a move corrects the view of the position before it.
 * A side's chances then fall only by its own slips. `onProgress` is told the share that is done.
 */
export function reviewMatch(match: Match, judge: Judge, onProgress?: (share: number) => void): Review {
  const { game, plies } = match;
  const positions = positionsOf(match);
  const chances = [weigh(game, judge, at(positions, plies.length)).chances];
  const slips: Omit<Slip, 'turning'>[] = [];
  for (const [ply, { move }] of [...plies.entries()].reverse()) {
    onProgress?.(chances.length / positions.length);
    const before = at(positions, ply);
    const by = moverOf(before);
    const { chances: hoped, best = move } = weigh(game, judge, before);
    const got = at(chances, 0);
    const loss =
      JSON.stringify(best) === JSON.stringify(move) ? 0 : chancesOf(by, hoped) - chancesOf(by, got);
    chances.unshift(loss > 0 ? hoped : got);
    if (loss >= NOTICEABLE_LOSS) slips.unshift({ ply, by, loss, better: best });
  }
  return { chances, slips: markTurningPoints(slips) };
}
