import { at } from '../core/lists.js';
import { activeSeats, turnOf, type Phase, type Seat } from './contract.js';
import { peopleAt, SequenceError, type Match } from './match.js';

// Where several seats move at once, one who is away must not hold up the rest. A phase ends when its time
// is up, and one without a limit gets a short one by a vote of those who wait.

/** What the vote leaves to those who are still at work. */
export const LAST_CALL_MS = 15_000;
/** A page hands in as its countdown ends, and that move must have time to arrive. */
export const GRACE_MS = 3000;

const phaseIn = ({ game, state }: Match): Phase | undefined =>
  turnOf(state) === null ? undefined : game.phaseOf?.(state);

/** One who has moved or left is no longer waited for, and after a last call nobody is. */
export function absentFrom({ offers: { absent = [], lastCall }, state }: Match): Seat[] {
  return lastCall ? [] : absent.filter((seat) => activeSeats(state).includes(seat));
}

/** Starts play with only `present` known to be at the table. The others may have accepted hours ago. */
export function startWith(match: Match, present: Seat, now: number): Match {
  const started = { ...match, turnStartedAt: now };
  if (countdownEnd(match) === null) return started;
  const absent = peopleAt(match).filter((seat) => seat !== present);
  return { ...started, offers: { ...match.offers, absent } };
}

/** The last to arrive starts the countdown. */
export function arrive(match: Match, seat: Seat, now: number): Match {
  const absent = absentFrom(match).filter((other) => other !== seat);
  return keepingPhase(match, { ...match, offers: { ...match.offers, absent } }, now);
}

/** When the countdown that players see reaches zero; `null` if none runs. */
export function countdownEnd(match: Match): number | null {
  const phase = phaseIn(match);
  if (!phase) return null;
  if (match.offers.lastCall) return match.turnStartedAt + LAST_CALL_MS;
  if (phase.seconds === null || absentFrom(match).length > 0) return null;
  return match.turnStartedAt + phase.seconds * 1000;
}

/** When the referee begins to move for those who have not. */
export function phaseDeadline(match: Match): number | null {
  const end = countdownEnd(match);
  return end === null ? null : end + GRACE_MS;
}

/** The next move that the referee owes for a seat that is out of time. */
export function lateMoveDue(match: Match, now: number): { seat: Seat; move: object } | null {
  const [phase, deadline] = [phaseIn(match), phaseDeadline(match)];
  if (!phase || deadline === null || now < deadline) return null;
  return { seat: at(activeSeats(match.state), 0), move: phase.lateMove };
}

/** `after`, with the time and the votes of `before` while its phase lasts, and with fresh ones once it is over. */
export function keepingPhase(before: Match, after: Match, now: number): Match {
  const phase = phaseIn(before);
  if (!phase) return after;
  if (phase.number === phaseIn(after)?.number)
    return { ...after, turnStartedAt: countdownEnd(before) === null ? now : before.turnStartedAt };
  const { draw, takeback, lastDrawOffer } = after.offers;
  return { ...after, offers: { draw, takeback, lastDrawOffer }, turnStartedAt: now };
}

export interface GoOnVote {
  readonly votes: readonly Seat[];
  /** Half of the people, so that a second one who is away cannot block it. */
  readonly needed: number;
}

/** How the vote to go on stands; `null` where there is none to hold, as while a countdown runs. */
export function goOnVote(match: Match): GoOnVote | null {
  if (!phaseIn(match) || countdownEnd(match) !== null) return null;
  const people = peopleAt(match);
  const votes = (match.offers.goOn ?? []).filter((seat) => people.includes(seat));
  return { votes, needed: Math.ceil(people.length / 2) };
}

/** Starts the last call if the votes are enough, which they can also become by someone leaving. */
export function countVotes(match: Match, now: number): Match {
  const vote = goOnVote(match);
  if (!vote || vote.votes.length < vote.needed) return match;
  return { ...match, offers: { ...match.offers, lastCall: true }, turnStartedAt: now };
}

export function voteToGoOn(match: Match, seat: Seat, now: number): Match {
  if (match.offers.goOn?.includes(seat)) return match;
  const vote = goOnVote(match);
  if (!vote) throw new SequenceError('cannot-offer', 'There is no vote to go on at this point.');
  if (activeSeats(match.state).includes(seat))
    throw new SequenceError('cannot-offer', 'Make your own move before you vote to go on.');
  return countVotes({ ...match, offers: { ...match.offers, goOn: [...vote.votes, seat] } }, now);
}
