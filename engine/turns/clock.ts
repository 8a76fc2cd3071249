import { at } from '../core/lists.js';
import { turnOf, type Seat } from './contract.js';
import type { Ending, Match } from './match.js';
import type { ClockControl } from './time-control.js';

export interface ClockReading {
  readonly controls: readonly ClockControl[];
  /** Milliseconds. */
  readonly left: readonly number[];
  readonly running: Seat | null;
}

const controlsOf = ({ game, options }: Match): readonly ClockControl[] | null =>
  game.clocksOf?.(options) ?? null;

export const isPlayedByDays = (match: Match): boolean => controlsOf(match)?.[0]?.days !== undefined;

/** A seat's first move costs nothing, so its clock runs only from its second. Days count from the start. */
function runningSeat(match: Match): Seat | null {
  const turn = turnOf(match.state);
  if (turn === null || !controlsOf(match)) return null;
  return isPlayedByDays(match) || match.plies.some(({ event }) => event.by === turn) ? turn : null;
}

/** What the turn in progress has cost so far. */
export const spentOnTurn = (match: Match, now: number): number =>
  runningSeat(match) === null ? 0 : Math.max(0, now - match.turnStartedAt);

/** The ending, with what it takes for the clocks to stay as they are now. */
export function stoppingClock(match: Match, ending: Ending, now: number): Ending {
  const seat = runningSeat(match);
  return seat === null ? ending : { ...ending, stopped: { seat, spentMs: spentOnTurn(match, now) } };
}

export function readClock(match: Match, now: number): ClockReading | null {
  const controls = controlsOf(match);
  if (!controls) return null;
  const running = runningSeat(match);
  const lastTurn = match.ending?.stopped ?? { seat: running, spentMs: spentOnTurn(match, now) };
  const left = controls.map(({ minutes, increment, days }, seat) => {
    if (match.ending?.reason === 'timeout' && match.ending.seat === seat) return 0;
    const banked = match.plies.reduce(
      (total, { event, spentMs }) =>
        event.by === seat && !days ? total + increment * 1000 - spentMs : total,
      minutes * 60_000,
    );
    return Math.max(0, banked - (seat === lastTurn.seat ? lastTurn.spentMs : 0));
  });
  return { controls, left, running };
}

/** When the running clock reaches zero, in epoch milliseconds; `null` if none runs. */
export function deadlineOf(match: Match): number | null {
  const clock = readClock(match, match.turnStartedAt);
  return clock && clock.running !== null ? match.turnStartedAt + at(clock.left, clock.running) : null;
}

const MOVES_TO_PLAN_FOR = 40;

/** What the computer can spend on this move and not run out of time: without limit if no clock runs. */
export function affordableMs(match: Match, now: number): number {
  const clock = readClock(match, now);
  if (!clock || clock.running === null) return Infinity;
  const left = at(clock.left, clock.running);
  return Math.min(left / 2, left / MOVES_TO_PLAN_FOR + at(clock.controls, clock.running).increment * 1000);
}

/** Charges nobody for the time from `since` to `now`, as when the host was down. */
export const excuseTime = (match: Match, since: number, now: number): Match => ({
  ...match,
  turnStartedAt: now - spentOnTurn(match, since),
});
