import type { Position } from './contract.js';

/** A move, and what is expected to come of it. */
export interface Prospect<Move extends object = object> {
  /** What the seat to move can expect of the game: 0 is a sure loss, ½ is level and 1 a sure win. */
  readonly chances: number;
  /** The search's own figure behind the chances, where it has one. A pawn or a man is about 100. */
  readonly score?: number;
  /** The move, and then the best play of both sides as far as it is known. */
  readonly line: readonly Move[];
  /** The plies, this move included, to a forced end: above 0 if the seat to move wins, and below 0 if it loses. */
  readonly winsIn?: number;
}

export interface Judgement<Move extends object = object> extends Prospect<Move> {
  readonly best: Move;
  /** In plies. */
  readonly depth: number;
  /** The effort that it really took. */
  readonly spent: number;
  /** Of the move given as `compare`, searched as deeply as the best. Its chances are never the higher. */
  readonly compared?: Prospect<Move>;
}

export interface Weighing<Move extends object = object> {
  /**
   * A count of work, never of time, so that every device comes to the same judgement. One is about a millisecond
   * of a desktop's core. A depth that is begun is finished, within three times this; `compare` costs extra.
   */
  readonly effort: number;
  /** The best is sought only among these legal moves, */
  readonly among?: readonly Move[];
  /** or only among the others. At least one must be left. */
  readonly without?: readonly Move[];
  /** A legal move to weigh beside the best. If it proves better, it is named as the best. */
  readonly compare?: Move;
  /** Hears the judgement so far at each new depth, without `compared`. */
  onDepth?(this: void, judgement: Judgement<Move>): void;
  /** Asked every millisecond or so. Once it is true, the judgement so far is returned. */
  readonly shouldStop?: () => boolean;
}

/** Weighs an unfinished position of a game with nothing hidden. One weighing never affects another. */
export interface Judge<State extends Position = Position, Move extends object = object> {
  weigh(state: State, weighing: Weighing<Move>): Judgement<Move>;
}

/** A lead of one `scale` is worth chances of about three in four. */
export const chancesFrom = (lead: number, scale: number): number => 1 / (1 + Math.exp(-lead / scale));

/** The codes of the moves that a weighing allows: those of `likely`, or failing that of `legal`. */
export function allowedCodes<Move extends object>(
  { among, without = [] }: Weighing<Move>,
  codeOf: (move: Move) => number,
  legal: readonly number[],
  likely = legal,
): number[] {
  const barred = without.map(codeOf);
  const allowed = (among ? [among.map(codeOf)] : [likely, legal])
    .map((codes) => [...new Set(codes)].filter((code) => !barred.includes(code)))
    .find((codes) => codes.length > 0);
  if (!allowed) throw new RangeError('No move is left to weigh.');
  return allowed;
}

/** Gives the code of a move that was looked up, and refuses one that was not found. */
export function knownCode(code: number | undefined, move: object): number {
  if (code === undefined) throw new RangeError(`The move ${JSON.stringify(move)} is not legal here.`);
  return code;
}
