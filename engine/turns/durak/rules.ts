import { at, range } from '../../core/lists.js';
import { shuffled } from '../../core/random.js';
import { RuleError } from '../../core/rule-error.js';
import { randomFor, type Seed } from '../../core/seed.js';
import type { MoveContext, Playing, Seat, Viewer } from '../contract.js';
import { finishedWith, ranksBy, withSeat } from '../seats.js';
import { activeIn, cardsOn, hasRankOf, limitAgainst, nextIn, seatsFrom } from './bout.js';
import { DECK, firstAttacker, suitOf, without, type Card } from './cards.js';
import { refusalOf, REFUSALS } from './moves.js';
import {
  FULL_HAND,
  type Bout,
  type DurakEvent,
  type DurakMove,
  type DurakOptions,
  type DurakState,
  type DurakView,
} from './types.js';

const DEAL_STREAM = 0;

type BetweenBouts = Omit<DurakState, 'status' | 'bout'>;

const countsOf = ({ hands, stock }: BetweenBouts) => ({
  handCounts: hands.map((hand) => hand.length),
  stockCount: stock.length,
});

const playing = (active: readonly Seat[]): Playing => ({ kind: 'playing', turn: at(active, 0), active });

// Fields are picked rather than dropped, so one added to the state stays hidden until it is named here.
export function viewFor(state: DurakState, viewer: Viewer): DurakView {
  const { status, variant, trump, bout, discards, shown, outIn } = state;
  const hand = viewer === null ? [] : at(state.hands, viewer);
  return { status, variant, trump, bout, discards, shown, outIn, ...countsOf(state), viewer, hand };
}

export function openBout(state: BetweenBouts, number: number, leader: Seat): DurakState {
  const defender = nextIn(countsOf(state), leader);
  const limit = limitAgainst(at(state.hands, defender).length, state.discards);
  const bout = { number, leader, attacker: leader, defender, limit, table: [], taking: false, done: [] };
  return { ...state, bout, status: playing([leader]) };
}

/** The game that a deck in this order gives. */
export function dealFrom(deck: readonly Card[], { players, variant }: DurakOptions): DurakState {
  const hands = range(players).map((seat) => deck.slice(seat * FULL_HAND, (seat + 1) * FULL_HAND));
  const [turnedUp, ...rest] = deck.slice(players * FULL_HAND);
  const trump = turnedUp ?? at(deck, deck.length - 1);
  const dealt = {
    variant,
    trump,
    hands,
    stock: turnedUp ? [...rest, turnedUp] : [],
    discards: [],
    shown: hands.map((hand) => hand.filter((card) => card === trump)),
    outIn: hands.map(() => null),
  };
  return openBout(dealt, 1, firstAttacker(hands, suitOf(trump)));
}

export const createGame = (options: DurakOptions, seed: Seed): DurakState =>
  dealFrom(shuffled(randomFor(seed, DEAL_STREAM), DECK), options);

function boutAfter(state: DurakState, move: DurakMove, seat: Seat): Bout {
  const { bout } = state;
  if (!('card' in move))
    return move.kind === 'take' ? { ...bout, taking: true } : { ...bout, done: [...bout.done, seat] };
  if (move.kind === 'defend') {
    const table = bout.table.map((pair) =>
      pair.attack === move.against ? { ...pair, defence: move.card } : pair,
    );
    return { ...bout, table, done: hasRankOf(bout.table, move.card) ? bout.done : [] };
  }
  const table = [...bout.table, { attack: move.card, defence: null }];
  if (move.kind === 'attack') return { ...bout, table };
  const defender = nextIn(countsOf(state), seat);
  const limit = limitAgainst(at(state.hands, defender).length, state.discards);
  const done = bout.done.filter((other) => other !== defender);
  return { ...bout, table, attacker: seat, defender, limit, done };
}

/** Puts cards into a hand. `shown` are those of them that all have seen. */
const give = (state: DurakState, seat: Seat, cards: readonly Card[], shown: readonly Card[]): DurakState => ({
  ...state,
  hands: withSeat(state.hands, seat, [...at(state.hands, seat), ...cards]),
  shown: withSeat(state.shown, seat, [...at(state.shown, seat), ...shown]),
});

function refill(state: DurakState, seat: Seat): DurakState {
  const drawn = state.stock.slice(0, Math.max(0, FULL_HAND - at(state.hands, seat).length));
  const shown = drawn.filter((card) => card === state.trump);
  return { ...give(state, seat, drawn, shown), stock: state.stock.slice(drawn.length) };
}

function closeBout(state: DurakState): DurakState {
  const { number, leader, defender, table, taking } = state.bout;
  const cards = cardsOn(table);
  const cleared = taking
    ? give(state, defender, cards, cards)
    : { ...state, discards: [...state.discards, ...cards] };
  const attackers = seatsFrom(leader, state.hands.length).filter((seat) => seat !== defender);
  const refilled = [...attackers, defender].reduce(refill, cleared);
  const outIn = refilled.hands.map((hand, seat) => state.outIn[seat] ?? (hand.length > 0 ? null : number));
  const next = { ...refilled, outIn };

  const stillIn = outIn.filter((bout) => bout === null).length;
  if (stillIn < 2) {
    const ranks = ranksBy(outIn.map((bout) => bout ?? number + 1));
    return { ...next, status: finishedWith(ranks, stillIn === 1 ? 'durak' : 'no-durak') };
  }
  const leads = !taking && outIn[defender] === null;
  return openBout(next, number + 1, leads ? defender : nextIn(countsOf(next), defender));
}

export function applyMove(
  state: DurakState,
  move: DurakMove,
  { seat }: Pick<MoveContext, 'seat'>,
): DurakState {
  const refusal = refusalOf(viewFor(state, seat), move);
  if (refusal) throw new RuleError(refusal, REFUSALS[refusal]);
  const laid = 'card' in move ? [move.card] : [];
  const next = {
    ...state,
    bout: boutAfter(state, move, seat),
    hands: withSeat(state.hands, seat, without(at(state.hands, seat), laid)),
    shown: withSeat(state.shown, seat, without(at(state.shown, seat), laid)),
  };
  const active = activeIn({ bout: next.bout, ...countsOf(next) });
  return active.length > 0 ? { ...next, status: playing(active) } : closeBout(next);
}

export function narrate(before: DurakState, move: DurakMove, after: DurakState, by: Seat): DurakEvent {
  const { number, defender, table, taking } = boutAfter(before, move, by);
  const isOver = after.bout.number > number || after.status.kind === 'finished';
  const out = range(after.outIn.length).filter((seat) => after.outIn[seat] === number);
  return {
    by,
    ...move,
    ...(before.bout.table.length === 0 && { lead: true }),
    ...(move.kind === 'defend' && !hasRankOf(before.bout.table, move.card) && { newRank: true }),
    ...(move.kind === 'transfer' && { to: defender }),
    ...(isOver && { ended: { defender, taken: taking, table, out } }),
  };
}
