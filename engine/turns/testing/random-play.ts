import { at } from '../../core/lists.js';
import { pick, seededRandom, type Random } from '../../core/random.js';
import type { Seed } from '../../core/seed.js';
import {
  activeSeats,
  moverOf,
  turnOf,
  viewOf,
  type GameDefinition,
  type Position,
  type Seat,
} from '../contract.js';
import { optionsFrom } from '../form-options.js';
import { playStep } from '../step.js';

/** Far beyond any real game: rules that get here do not end. */
const MAX_PLIES = 5000;

export interface PlayedGame {
  readonly options: object;
  readonly seed: Seed;
  readonly moves: readonly object[];
  readonly movers: readonly Seat[];
  /** The state before each move, and then the last one. */
  readonly states: readonly Position[];
}

export const moversView = (game: GameDefinition, state: Position): Position =>
  viewOf(game, state, turnOf(state));

export function anyLegalMove(
  game: GameDefinition,
  view: Position,
  random: Random,
  seat = moverOf(view),
): object {
  const listed = game.legalMoves(view, seat);
  if (listed.length > 0) return pick(random, listed);
  if (!game.randomMove) throw new Error(`${game.id} is not over, but offers no move.`);
  return game.randomMove(view, random);
}

/** Plays to the end. Each state is frozen, so rules that write to an earlier one throw. */
export function playOut(
  game: GameDefinition,
  options: object,
  seed: Seed,
  choose: (view: Position, ply: number, seat: Seat) => object,
): PlayedGame {
  let state = deepFrozen(game.createGame(options, seed));
  const states = [state];
  const moves: object[] = [];
  const movers: Seat[] = [];
  while (turnOf(state) !== null) {
    if (moves.length === MAX_PLIES) throw new Error(`${game.id} did not end in ${MAX_PLIES} moves.`);
    const [ply, active] = [moves.length, activeSeats(state)];
    const seat = at(active, ply % active.length);
    const move = deepFrozen(choose(viewOf(game, state, seat), ply, seat));
    const step = playStep(game, state, { seat, move, seed, ply });
    state = deepFrozen(step.state);
    moves.push(step.move);
    movers.push(seat);
    states.push(state);
  }
  return { options, seed, moves, movers, states };
}

export function playAtRandom(game: GameDefinition, options: object, seed: Seed, dice: number): PlayedGame {
  const random = seededRandom(dice);
  return playOut(game, options, seed, (view, _, seat) => anyLegalMove(game, view, random, seat));
}

/** The form's initial options, and then each other choice on its own. */
export const optionSetsOf = (game: GameDefinition): object[] => [
  optionsFrom(game),
  ...game.optionFields.flatMap(({ key, choices, initial }) =>
    choices.filter(({ id }) => id !== initial).map(({ id }) => optionsFrom(game, { [key]: id })),
  ),
];

/** At most `count` indexes below `length`, evenly spread from 0. */
export const spreadOver = (length: number, count: number): number[] => [
  ...new Set(Array.from({ length: count }, (_, step) => Math.floor((step * length) / count))),
];

function deepFrozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFrozen);
  }
  return value;
}
