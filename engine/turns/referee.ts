import { RuleError } from '../core/rule-error.js';
import type { Seed } from '../core/seed.js';
import { deadlineOf, spentOnTurn, stoppingClock } from './clock.js';
import {
  hasSecrets,
  otherSeat,
  turnOf,
  withSeat,
  type Finished,
  type GameDefinition,
  type Position,
  type Seat,
} from './contract.js';
import { NO_OFFERS, SequenceError, type Ending, type Match, type Ply, type StoredMatch } from './match.js';

export const OFFER_STEPS = ['offer', 'accept', 'decline', 'withdraw'] as const;
export type OfferStep = (typeof OFFER_STEPS)[number];
export type OfferKind = 'draw' | 'takeback';

export type Action =
  | { readonly kind: 'move'; readonly move: unknown }
  | { readonly kind: 'resign' }
  | { readonly kind: OfferKind; readonly step: OfferStep };

const PLIES_BETWEEN_DRAW_OFFERS = 2;

export function openMatch(game: GameDefinition, rawOptions: unknown, seed: Seed, now: number): Match {
  return restoreMatch(game, { options: rawOptions, seed, moves: [], turnStartedAt: now });
}

/** Replays a stored match through the rules. A `RuleError` names the first move that fails. */
export function restoreMatch(game: GameDefinition, stored: StoredMatch): Match {
  const { seed, ending = null, offers = NO_OFFERS, takebacks = 0, turnStartedAt = 0 } = stored;
  const options = game.parseOptions(stored.options);
  let state = game.createGame(options, seed);
  const plies = stored.moves.map((raw, index): Ply => {
    try {
      const [next, ply] = play(game, state, raw, stored.moveTimes?.[index] ?? 0);
      state = next;
      return ply;
    } catch (error) {
      throw error instanceof RuleError
        ? new RuleError(error.reason, `Move ${index + 1}: ${error.message}`)
        : error;
    }
  });
  const match = { game, options, seed, state, plies, ending: null, offers, takebacks, turnStartedAt };
  if (!ending) return match;
  if (turnOf(state) === null) throw new RuleError('game-over', 'The game had already ended by its rules.');
  return end(match, ending);
}

export function storeMatch(match: Match): Required<StoredMatch> {
  const { options, seed, plies, ending, offers, takebacks, turnStartedAt } = match;
  const moves = plies.map(({ move }) => move);
  const moveTimes = plies.map(({ spentMs }) => spentMs);
  return { options, seed, moves, moveTimes, ending, offers, takebacks, turnStartedAt };
}

/**
 * Takes one action by one seat, or throws a `SequenceError` or a `RuleError`. An action that arrives
 * after the running clock has run out is dropped, and the match comes back lost on time.
 */
export function act(match: Match, seat: Seat, action: Action, now: number): Match {
  if (turnOf(match.state) === null) throw new SequenceError('not-playing', 'The game is over.');
  const timed = enforceClock(match, now);
  if (timed !== match) return timed;
  switch (action.kind) {
    case 'move':
      return move(match, seat, action.move, now);
    case 'resign':
      return end(match, stoppingClock(match, { reason: 'resigned', seat }, now));
    default:
      return negotiate(match, seat, action.kind, action.step, now);
  }
}

/** The match lost on time if its deadline has passed, and otherwise the very same object. */
export function enforceClock(match: Match, now: number): Match {
  const deadline = deadlineOf(match);
  const seat = turnOf(match.state);
  return deadline === null || seat === null || now < deadline
    ? match
    : end(match, { reason: 'timeout', seat });
}

export function canOffer(match: Match, seat: Seat, kind: OfferKind): boolean {
  if (turnOf(match.state) === null || match.offers[kind] !== null) return false;
  if (kind === 'takeback')
    return !hasSecrets(match.game) && match.plies.some(({ event }) => event.by === seat);
  const last = match.offers.lastDrawOffer[seat];
  return last === null || match.plies.length - last >= PLIES_BETWEEN_DRAW_OFFERS;
}

function play(game: GameDefinition, before: Position, raw: unknown, spentMs: number): [Position, Ply] {
  if (turnOf(before) === null) throw new RuleError('game-over', 'The game is over.');
  const parsed = game.parseMove(raw);
  const after = game.applyMove(before, parsed);
  return [after, { move: parsed, event: game.narrate(before, parsed, after), spentMs }];
}

function move(match: Match, seat: Seat, raw: unknown, now: number): Match {
  if (turnOf(match.state) !== seat) throw new SequenceError('not-your-turn', 'It is not your turn.');
  const [state, ply] = play(match.game, match.state, raw, spentOnTurn(match, now));
  // Moving on answers the other side's draw offer, and makes any takeback request stale.
  const draw = match.offers.draw === seat && turnOf(state) !== null ? seat : null;
  const offers = { ...match.offers, draw, takeback: null };
  return { ...match, state, plies: [...match.plies, ply], offers, turnStartedAt: now };
}

function negotiate(match: Match, seat: Seat, kind: OfferKind, step: OfferStep, now: number): Match {
  if (step === 'offer') {
    if (!canOffer(match, seat, kind)) throw new SequenceError('cannot-offer', whyNoOffer(match, kind));
    const { lastDrawOffer } = match.offers;
    const marked = kind === 'draw' ? withSeat(lastDrawOffer, seat, match.plies.length) : lastDrawOffer;
    return { ...match, offers: { ...match.offers, [kind]: seat, lastDrawOffer: marked } };
  }
  const asker = step === 'withdraw' ? seat : otherSeat(seat);
  if (match.offers[kind] !== asker)
    throw new SequenceError('no-offer', `There is no ${kind} offer to ${step}.`);
  if (step !== 'accept') return { ...match, offers: { ...match.offers, [kind]: null } };
  return kind === 'draw'
    ? end(match, stoppingClock(match, { reason: 'agreed' }, now))
    : takeBack(match, asker, now);
}

function whyNoOffer(match: Match, kind: OfferKind): string {
  if (match.offers[kind] !== null) return `A ${kind} offer is already open.`;
  if (kind === 'draw') return 'A draw can be offered again two moves after the last offer.';
  return hasSecrets(match.game)
    ? 'A game with hidden information has no takebacks.'
    : 'You have no move to take back.';
}

const lastPlyBy = ({ plies }: Match, seat: Seat): number =>
  plies.map(({ event }) => event.by).lastIndexOf(seat);

/** Returns to just before the asker's last move, undoing any reply with it. */
function takeBack(match: Match, asker: Seat, now: number): Match {
  const earlier = { ...match, plies: match.plies.slice(0, lastPlyBy(match, asker)) };
  const stored = { ...storeMatch(earlier), offers: NO_OFFERS, takebacks: match.takebacks + 1 };
  return restoreMatch(match.game, { ...stored, turnStartedAt: now });
}

function end(match: Match, ending: Ending): Match {
  const status: Finished = { kind: 'finished', winner: winnerOf(match, ending), reason: ending.reason };
  const offers = { ...match.offers, draw: null, takeback: null };
  return { ...match, state: { ...match.state, status }, ending, offers };
}

function winnerOf({ game, state }: Match, ending: Ending): Seat | null {
  if (ending.reason === 'agreed') return game.agreedWinner?.(state) ?? null;
  if (ending.reason === 'timeout' && game.timeoutWinner) return game.timeoutWinner(state, ending);
  return otherSeat(ending.seat);
}
