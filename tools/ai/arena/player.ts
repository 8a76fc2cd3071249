import type { Random } from '../../../engine/core/random.js';
import type { Seed } from '../../../engine/core/seed.js';
import type { GameDefinition, Position } from '../../../engine/turns/contract.js';

export interface ArenaTurn<View extends Position = Position> {
  readonly view: View;
  readonly seed: Seed;
  readonly ply: number;
}

/** One side of a duel: a level of ours, or a rival. */
export interface Player<View extends Position = Position> {
  chooseMove(turn: ArenaTurn<View>): object | Promise<object>;
  /** For a player in another process: the CPU milliseconds that it has used there. */
  cpuMsElsewhere?(): number;
  close?(): void;
}

export interface Terms {
  readonly game: GameDefinition;
  readonly options: object;
  /** CPU milliseconds a move, for a player that thinks by the clock. */
  readonly ms: number;
}

/** What the arena knows of one game beyond its levels. */
export interface Field {
  /** Opponents that are no level of ours, by the name that `--levels` takes. */
  readonly rivals: Readonly<Record<string, (terms: Terms) => Player | Promise<Player>>>;
  /** The first moves of the games in one pair, where random ones would often decide the game. */
  opening?(pair: number, terms: Terms, random: Random): readonly object[];
}
