import { at } from '../../../engine/core/lists.js';
import { positionAfter, type Tactic, type TacticsGame } from '../../../engine/puzzles/tactics/rules.js';
import type { Random } from '../../../engine/core/random.js';
import type { Computer } from '../../../engine/turns/computer.js';
import type { Position } from '../../../engine/turns/contract.js';
import type { Judge, Judgement, Weighing } from '../../../engine/turns/judge.js';

/** One move of a line. */
export interface Ply<State extends Position = Position, Move extends object = object> {
  readonly before: State;
  readonly move: Move;
  readonly after: State;
}

/** A natural move that seems to lose, and the answer that seems to win. */
export interface Suspect<Move extends object = object> {
  /** A move of the solver's that comes first, in place of the game's. */
  readonly threat?: Move;
  readonly lead: Move;
  readonly answer: Move;
}

/** What the miner must know of one game of tactics. */
export interface Subject<State extends Position = Position, Move extends object = object> {
  readonly game: TacticsGame;
  readonly computer: Computer<State, Move>;
  readonly judge: Judge<State, Move>;
  /** Enough for Master to find a line. */
  readonly findingEffort: number;
  /** In Master's score: the least that wins, and the most that clearly does not. */
  readonly winning: number;
  readonly notWinning: number;
  /** The lead in material that a learner sees as a win. */
  readonly plainGain: number;
  /** The most of the sets that the commonest themes may fill. */
  readonly shares: Readonly<Record<string, number>>;
  openingOf(index: number, random: Random): readonly Move[];
  suspectsIn(state: State, random: Random): Suspect<Move>[];
  fenOf(this: void, state: State): string;
  /** By how much the side to move leads in material. */
  leadIn(state: State): number;
  /** What the side to move can add to that by captures alone. */
  gainIn(state: State): number;
  /** Whether finding this move would be no achievement. */
  isObvious(lead: Ply<State, Move>, first: Ply<State, Move>): boolean;
  themesOf(line: readonly Ply<State, Move>[]): string[];
  /** What makes the moves hard for a person to think of, in points of grade. */
  surpriseIn(line: readonly Ply<State, Move>[]): number;
}

export function weigh(
  { judge, game }: Subject,
  state: Position,
  weighing: Weighing,
): Judgement & { score: number } {
  const { score, ...judgement } = judge.weigh(state, weighing);
  if (score === undefined) throw new Error(`The judge of ${game.board.id} gives no score.`);
  return { ...judgement, score };
}

export function pliesFrom(game: TacticsGame, start: Position, moves: readonly object[]): Ply[] {
  const plies: Ply[] = [];
  for (const move of moves) {
    const before = plies.at(-1)?.after ?? start;
    plies.push({ before, move, after: positionAfter(game, before, move) });
  }
  return plies;
}

export const lastOf = <T>(line: readonly T[]): T => at(line, line.length - 1);
export const solversIn = <T>(line: readonly T[]): T[] => line.filter((_, index) => index % 2 === 0);
export const repliesIn = <T>(line: readonly T[]): T[] => line.filter((_, index) => index % 2 === 1);

/** The solver's moves that must each be the only win. Once a mate is prepared, a slower win beside it spoils nothing. */
export const choicesIn = (line: readonly Ply[]): Ply[] =>
  solversIn(line).filter(({ after }, index) => index === 0 || after.status.kind === 'playing');

/** The lead and then the line. */
export const pliesOf = (game: TacticsGame, { options, lead, line }: Tactic): Ply[] =>
  pliesFrom(game, game.board.createGame(options, 0), [lead, ...line]);
