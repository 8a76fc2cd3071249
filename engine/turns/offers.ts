import { at } from '../core/lists.js';
import { stoppingClock } from './clock.js';
import { hasSecrets, turnOf, type Seat } from './contract.js';
import { endBy } from './endings.js';
import { NO_OFFERS, peopleAt, SequenceError, type Match, type OfferKind, type Offers } from './match.js';
import { restoreMatch, storeMatch } from './replay.js';
import { seatsOf } from './seats.js';

// A draw or a takeback is a vote, which passes once every person at the table is for it.

export const OFFER_STEPS = ['offer', 'accept', 'decline', 'withdraw'] as const;
export type OfferStep = (typeof OFFER_STEPS)[number];

const PLIES_BETWEEN_DRAW_OFFERS = 2;

const lastPlyBy = ({ plies }: Match, seat: Seat): number =>
  plies.findLastIndex(({ event }) => event.by === seat);

function whyNoTakeback(match: Match, seat: Seat): string | null {
  if (hasSecrets(match.game)) return 'A game with hidden information has no takebacks.';
  const from = lastPlyBy(match, seat);
  if (from < 0) return 'You have no move to take back.';
  if (match.plies.slice(from).some(({ byChance }) => byChance)) return 'A roll cannot be taken back.';
  return match.departures.some(({ afterMove }) => afterMove > from)
    ? 'Someone has left since your move.'
    : null;
}

function whyNoOffer(match: Match, seat: Seat, kind: OfferKind): string | null {
  if (match.offers[kind].length > 0) return `A ${kind} offer is already open.`;
  if (kind === 'takeback') return whyNoTakeback(match, seat);
  const last = match.offers.lastDrawOffer[seat] ?? -Infinity;
  const tooSoon = match.plies.length - last < PLIES_BETWEEN_DRAW_OFFERS;
  return tooSoon ? 'A draw can be offered again two moves after the last offer.' : null;
}

export const canOffer = (match: Match, seat: Seat, kind: OfferKind): boolean =>
  turnOf(match.state) !== null && peopleAt(match).includes(seat) && whyNoOffer(match, seat, kind) === null;

/** The people whose answer an open offer waits for. */
export const awaitedFor = (match: Match, kind: OfferKind): Seat[] =>
  match.offers[kind].length === 0 ? [] : peopleAt(match).filter((seat) => !match.offers[kind].includes(seat));

/**
 * A person who moves on has answered a draw offer, and has made any takeback request stale. A computer's move
 * ends only a takeback request, and only by a roll, which nobody may see and then undo.
 */
export function offersAfterMove(match: Match, seat: Seat, byChance: boolean): Offers {
  const { offers } = match;
  if (offers.draw.length + offers.takeback.length === 0) return offers;
  if (!peopleAt(match).includes(seat)) return byChance ? { ...offers, takeback: [] } : offers;
  return { ...offers, draw: offers.draw.includes(seat) ? offers.draw : [], takeback: [] };
}

/** Returns to just before the asker's last move, undoing any reply with it. */
function takeBack(match: Match, asker: Seat, now: number): Match {
  const earlier = { ...match, plies: match.plies.slice(0, lastPlyBy(match, asker)) };
  const stored = { ...storeMatch(earlier), offers: NO_OFFERS, takebacks: match.takebacks + 1 };
  return restoreMatch(match.game, { ...stored, turnStartedAt: now });
}

const withVotes = (match: Match, kind: OfferKind, votes: readonly Seat[]): Match => ({
  ...match,
  offers: { ...match.offers, [kind]: votes },
});

function voteFor(match: Match, seat: Seat, kind: OfferKind, now: number): Match {
  const votes = [...match.offers[kind], seat];
  const voted = withVotes(match, kind, votes);
  if (awaitedFor(voted, kind).length > 0) return voted;
  return kind === 'draw'
    ? endBy(voted, stoppingClock(match, { reason: 'agreed' }, now))
    : takeBack(match, at(votes, 0), now);
}

function offer(match: Match, seat: Seat, kind: OfferKind, now: number): Match {
  const why = whyNoOffer(match, seat, kind);
  if (why !== null) throw new SequenceError('cannot-offer', why);
  if (kind === 'takeback') return voteFor(match, seat, kind, now);
  const lastDrawOffer = seatsOf(match.options).map((each) =>
    each === seat ? match.plies.length : (match.offers.lastDrawOffer[each] ?? null),
  );
  return voteFor({ ...match, offers: { ...match.offers, lastDrawOffer } }, seat, kind, now);
}

/** Anyone but the asker may decline, even after accepting, for as long as the vote is open. */
export function negotiate(match: Match, seat: Seat, kind: OfferKind, step: OfferStep, now: number): Match {
  if (step === 'offer') return offer(match, seat, kind, now);
  const votes = match.offers[kind];
  if (votes.length === 0 || (votes[0] === seat) !== (step === 'withdraw'))
    throw new SequenceError('no-offer', `There is no ${kind} offer to ${step}.`);
  if (step !== 'accept') return withVotes(match, kind, []);
  return votes.includes(seat) ? match : voteFor(match, seat, kind, now);
}
