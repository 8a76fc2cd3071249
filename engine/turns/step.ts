import type { Random } from '../core/random.js';
import { RuleError } from '../core/rule-error.js';
import { randomFor, type Seed } from '../core/seed.js';
import { activeSeats, type FeedEvent, type GameDefinition, type Position, type Seat } from './contract.js';

// Far above the streams that games deal from.
const FIRST_MOVE_STREAM = 0x3000_0000;

export interface Step {
  readonly state: Position;
  /** As the rules parsed it. */
  readonly move: object;
  readonly event: FeedEvent;
  readonly byChance: boolean;
}

export interface Played {
  readonly seat: Seat;
  readonly move: unknown;
  readonly seed: Seed;
  /** How many moves came before it. */
  readonly ply: number;
}

/** For moves as the rules give or parse them, whose keys come in one order. */
export const isSameMove = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Plays one move by the rules. Its chance follows from the seed and the ply, so trying again rolls the same. */
export function playStep(game: GameDefinition, before: Position, { seat, seed, ply, ...sent }: Played): Step {
  if (before.status.kind === 'finished') throw new RuleError('game-over', 'The game is over.');
  if (!activeSeats(before).includes(seat))
    throw new RuleError('not-your-turn', `Seat ${seat} is not to move.`);
  let byChance = false;
  let own: Random | undefined;
  const stream = (index: number) => {
    byChance = true;
    return randomFor(seed, index);
  };
  const random = () => (own ??= stream(FIRST_MOVE_STREAM + ply))();
  const move = game.parseMove(sent.move);
  const state = game.applyMove(before, move, { seat, random, stream });
  return { state, move, event: game.narrate(before, move, state, seat), byChance };
}

/** What a move will do, for someone with the state but not the seed; `null` if that is up to chance. */
export function foresee(game: GameDefinition, before: Position, seat: Seat, move: unknown): Step | null {
  const step = playStep(game, before, { seat, move, seed: 0, ply: 0 });
  return step.byChance ? null : step;
}
