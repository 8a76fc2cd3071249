import { at } from '../../core/lists.js';
import { asInteger, asObject, asOneOf } from '../../core/parse.js';
import { roll } from '../../core/random.js';
import { activeSeats, type FeedEvent, type GameDefinition, type Position, type Seat } from '../contract.js';
import { FEWEST_SEATS, finishedWith, MOST_SEATS, ranksBy, seatsOf, withSeat } from '../seats.js';

interface State extends Position {
  readonly seats: readonly Seat[];
  readonly points: readonly number[];
}

interface Event extends FeedEvent {
  readonly endsRound: boolean;
}

const KINDS = ['roll', 'stay'] as const;
const TARGET = 20;

function waitingFor(state: Omit<State, 'status'>, waiting: readonly Seat[]): State {
  const active = waiting.length > 0 ? waiting : state.seats;
  if (waiting.length > 0 || Math.max(...state.points) < TARGET)
    return { ...state, status: { kind: 'playing', turn: at(active, 0), active } };
  return { ...state, status: finishedWith(ranksBy(state.points.map((points) => -points)), 'target') };
}

const othersThan = (seats: readonly Seat[], seat: Seat) => seats.filter((other) => other !== seat);

/** What the referee can do that no listed game needs: in each round, all at once roll a die or take one point. */
export const sampleGame: GameDefinition<object, State, { kind: (typeof KINDS)[number] }, Event> = {
  id: 'sample',
  optionFields: [],
  seatsDiffer: false,
  scoreSense: 'points',
  parseOptions: (raw) => ({
    players: asInteger(asObject(raw, 'The options').players, 'The players', FEWEST_SEATS, MOST_SEATS),
  }),
  parseMove: (raw) => ({ kind: asOneOf(asObject(raw, 'A move').kind, 'The kind', KINDS) }),
  createGame: (options) => waitingFor({ seats: seatsOf(options), points: seatsOf(options).fill(0) }, []),
  legalMoves: (view, seat) => (activeSeats(view).includes(seat) ? KINDS.map((kind) => ({ kind })) : []),
  applyMove(state, { kind }, { seat, random }) {
    const points = withSeat(
      state.points,
      seat,
      at(state.points, seat) + (kind === 'roll' ? roll(random, 1, 6) : 1),
    );
    return waitingFor({ ...state, points }, othersThan(activeSeats(state), seat));
  },
  narrate: (before, { kind }, _, by) => ({ by, kind, endsRound: activeSeats(before).length === 1 }),
  scoreOf: ({ points }) => points,
  outdates: ({ endsRound }) => endsRound,
  withoutSeat: (state, seat) =>
    waitingFor({ ...state, seats: othersThan(state.seats, seat) }, othersThan(activeSeats(state), seat)),
};
