import type { Board } from './board.js';
import { NOBODY, rivalOf } from './grid.js';

/** A level score counts as this many dots behind, so that master looks for a fight rather than a draw. */
const CONTEMPT = 0.4;
/** A point of house is a move in hand, which is worth a little even before it decides anything. */
const SPARE_MOVE = 0.1;
const MOST_SPARE_MOVES = 6;

/**
 * There is no pass, so at the end each side fills its own houses, and the first to run out must give up a dot in the
 * other's. This is what that is worth to the mover, in dots.
 */
function housesLead({ points, holder, house, mover, openPoints }: Board): number {
  let [housed, spare] = [0, 0];
  for (let index = 0; index < points.length; index++) {
    const point = points[index] ?? 0;
    if (house[point] === NOBODY || holder[point] !== NOBODY) continue;
    housed++;
    spare += house[point] === mover ? 1 : -1;
  }
  const fillsFirst = (openPoints - housed) % 2 === 0;
  const forced = spare > (fillsFirst ? 1 : 0) ? 1 : spare < (fillsFirst ? 0 : -1) ? -1 : 0;
  return forced + SPARE_MOVE * Math.max(-MOST_SPARE_MOVES, Math.min(MOST_SPARE_MOVES, spare));
}

const squashed = (dots: number, halfway: number): number => dots / (Math.abs(dots) + halfway);

const outcomeOf = (lead: number, leadBefore: number): number =>
  (squashed(lead - CONTEMPT, 2) + squashed(lead - leadBefore, 5)) / 2;

/**
 * How good the end of a playout is for `colour`, from -1 to 1. Half is for being ahead, and half for gaining on
 * `leadBefore`, which keeps the play sensible in a game that is as good as decided.
 */
export function outcomeFor(colour: number, board: Board, leadBefore: number): number {
  const { victor } = board;
  if (victor !== NOBODY) return victor === colour ? 1 : -1;
  const lead = board.leadOf(colour) + (board.mover === rivalOf(colour) ? -1 : 1) * housesLead(board);
  return outcomeOf(lead, leadBefore);
}

/** The lead in dots that has this outcome, found by halving. */
export function leadFor(outcome: number, leadBefore: number): number {
  let lead = 0;
  for (let step = 64; step > 0.001; step /= 2) lead += outcomeOf(lead, leadBefore) < outcome ? step : -step;
  return lead;
}
