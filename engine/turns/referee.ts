import { RuleError } from '../core/rule-error.js';
import type { Seed } from '../core/seed.js';
import { deadlineOf, spentOnTurn, stoppingClock } from './clock.js';
import { activeSeats, turnOf, type GameDefinition, type Seat } from './contract.js';
import { closeIfOver, endBy } from './endings.js';
import { peopleAt, SequenceError, type Match, type OfferKind } from './match.js';
import { negotiate, offersAfterMove, type OfferStep } from './offers.js';
import { countVotes, keepingPhase, lateMoveDue, phaseDeadline, voteToGoOn } from './phases.js';
import { restoreMatch } from './replay.js';
import { FEWEST_SEATS, seatCount } from './seats.js';
import { playStep } from './step.js';

export type Action =
  | { readonly kind: 'move'; readonly move: unknown }
  /** With `endsGame`, nobody plays on, however many people are left. */
  | { readonly kind: 'resign'; readonly endsGame?: boolean }
  | { readonly kind: 'go-on' }
  | { readonly kind: OfferKind; readonly step: OfferStep };

export function openMatch(
  game: GameDefinition,
  options: unknown,
  seed: Seed,
  now: number,
  computers: readonly Seat[] = [],
): Match {
  return restoreMatch(game, { options, seed, moves: [], computers, turnStartedAt: now });
}

/**
 * Takes one action by one seat, or throws a `SequenceError` or a `RuleError`. An action that arrives
 * after the running clock has run out is dropped, and the match comes back lost on time.
 */
export function act(match: Match, seat: Seat, action: Action, now: number): Match {
  if (turnOf(match.state) === null) throw new SequenceError('not-playing', 'The game is over.');
  const timed = enforceClock(match, now);
  if (timed !== match) return timed;
  if (action.kind === 'move') return move(match, seat, action.move, now);
  requirePerson(match, seat);
  if (action.kind === 'go-on') return voteToGoOn(match, seat, now);
  return action.kind === 'resign'
    ? resign(match, seat, now, action.endsGame)
    : negotiate(match, seat, action.kind, action.step, now);
}

export function requirePerson(match: Match, seat: Seat): void {
  if (!peopleAt(match).includes(seat)) throw new SequenceError('left-table', 'You have left this game.');
}

/** The match lost on time if its deadline has passed, and otherwise the very same object. */
export function enforceClock(match: Match, now: number): Match {
  const deadline = deadlineOf(match);
  const seat = turnOf(match.state);
  return deadline === null || seat === null || now < deadline
    ? match
    : endBy(match, { reason: 'timeout', seat });
}

/** When `passTime` will next have something to do; `null` if never. */
export const nextDeadline = (match: Match): number | null => deadlineOf(match) ?? phaseDeadline(match);

/** The match after one thing that is overdue, a late move or a loss on time, and otherwise the very same object. */
export function passTime(match: Match, now: number): Match {
  const late = lateMoveDue(match, now);
  return late ? move(match, late.seat, late.move, now) : enforceClock(match, now);
}

/** The active seats that wait for a computer: its own, and those that people have left to it. */
export function computersDue(match: Match): Seat[] {
  const people = peopleAt(match);
  return activeSeats(match.state).filter((seat) => !people.includes(seat));
}

/** Whether a move chosen when `seen` moves had been played may no longer be what its seat meant. */
export function isStale(
  { game, state, plies, seed }: Match,
  seat: Seat,
  raw: unknown,
  seen: number,
): boolean {
  if (seen >= plies.length) return seen > plies.length;
  try {
    const { move } = playStep(game, state, { seat, move: raw, seed, ply: plies.length });
    return plies.slice(seen).some(({ event }) => event.by === seat || (game.outdates?.(event, move) ?? true));
  } catch (error) {
    if (error instanceof RuleError) return true;
    throw error;
  }
}

function move(match: Match, seat: Seat, raw: unknown, now: number): Match {
  const { game, seed, plies } = match;
  if (!activeSeats(match.state).includes(seat))
    throw new SequenceError('not-your-turn', 'It is not your turn.');
  const { state, move, event, byChance } = playStep(game, match.state, {
    seat,
    move: raw,
    seed,
    ply: plies.length,
  });
  const ply = { move, event, spentMs: spentOnTurn(match, now), byChance };
  const offers = offersAfterMove(match, seat, byChance);
  const played = { ...match, state, plies: [...plies, ply], offers, turnStartedAt: now };
  return closeIfOver(keepingPhase(match, played, now));
}

/** Whether play goes on when a person resigns: at a table of more than two, while another person is left. */
export const outlastsLeaver = (match: Match): boolean =>
  seatCount(match.options) > FEWEST_SEATS && peopleAt(match).length > 1;

function resign(match: Match, seat: Seat, now: number, endsGame = false): Match {
  if (endsGame || !outlastsLeaver(match))
    return endBy(match, stoppingClock(match, { reason: 'resigned', seat }, now));
  const left = {
    ...match,
    state: match.game.withoutSeat?.(match.state, seat) ?? match.state,
    departures: [...match.departures, { seat, afterMove: match.plies.length }],
    offers: { ...match.offers, draw: [], takeback: [] },
  };
  return closeIfOver(countVotes(keepingPhase(match, left, now), now));
}
