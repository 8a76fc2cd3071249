import { moverOf, type GameDefinition, type Position, type Seat } from '../contract.js';

/** What another seat could do next. Places are the ids of the board's targets. */
export interface Threat {
  /** Its words are `threats.<kind>` in the learning game's locale. */
  readonly kind: 'capture' | 'mate' | 'ring' | 'house' | 'five' | 'open-four' | 'bump';
  readonly by: Seat;
  /** The way that a piece would go, or the one place where a new piece would be put. */
  readonly route: readonly string[];
  /** The pieces that would be lost. */
  readonly victims: readonly string[];
  /** The other pieces that make it a threat, such as the stones of a row. */
  readonly helpers?: readonly string[];
}

export interface Loss {
  /** Above 0, and after all that the move itself has won. */
  readonly cost: number;
  readonly threat: Threat;
}

/** What a learning game warns of. A game's `dangers.ts` exports one. */
export interface Dangers<View extends Position = Position, Move extends object = object> {
  /** Against the seat to move, if it did nothing. */
  threatsIn(view: View): Threat[];
  /** The worst that a legal move allows at once; `null` for a safe move, a fair exchange or a win. */
  lossAfter(view: View, move: Move): Loss | null;
}

/** What a move would hang, if another move loses less. */
export function hungBy(game: GameDefinition, dangers: Dangers, view: Position, move: object): Threat | null {
  const loss = dangers.lossAfter(view, move);
  if (!loss) return null;
  const isSafer = (other: object) => (dangers.lossAfter(view, other)?.cost ?? 0) < loss.cost;
  return game.legalMoves(view, moverOf(view)).some(isSafer) ? loss.threat : null;
}

/** The costliest of some replies, once what was `won` before them is counted. */
export function worstOf(losses: readonly Loss[], won = 0): Loss | null {
  const [worst] = [...losses].sort((a, b) => b.cost - a.cost);
  return worst && worst.cost > won ? { cost: worst.cost - won, threat: worst.threat } : null;
}
