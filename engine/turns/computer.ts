import type { Random } from '../core/random.js';
import { derivedSeed, randomFor, type Seed } from '../core/seed.js';
import type { Position } from './contract.js';
import { playerAt } from './strength.js';

/** The levels that think within a budget. */
export const BUDGETED_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BudgetedLevel = (typeof BUDGETED_LEVELS)[number];

/** The levels whose moves the host can work out again. Master thinks by the clock: see `master.ts`. */
export const REPLAYABLE_LEVELS = ['beginner', ...BUDGETED_LEVELS] as const;
export type ReplayableLevel = (typeof REPLAYABLE_LEVELS)[number];

export const LEVELS = [...REPLAYABLE_LEVELS, 'master'] as const;
export type Level = (typeof LEVELS)[number];

/** Who the computer appears as: a level, "Match me", or a strength chosen by hand. */
export type Character = Level | 'match' | 'custom';

/** How well a computer plays. */
export interface Skill {
  readonly level: Level;
  readonly strength?: number | undefined;
  /** The strength was chosen by hand, and does not follow results. */
  readonly byHand?: true | undefined;
}

/** Leaves room to unwind and answer within the second that master is allowed. */
export const MASTER_THINKS_MS = 950;

export interface Thinking {
  readonly level: BudgetedLevel;
  readonly random: Random;
  /** Counted in nodes, never in time, so that every machine finds the same move. */
  readonly budget: number;
}

/** A computer player. It is given the view of the seat to move, never the state. */
export interface Computer<View extends Position = Position, Move extends object = object> {
  /** Raised whenever any level would choose differently. Saved games name it. */
  readonly version: number;
  readonly budgets: Readonly<Record<BudgetedLevel, number>>;
  chooseMove(view: View, thinking: Thinking): Move;
  /** Far weaker than easy: what "Match me" plays at the foot of its range. */
  childsMove(view: View, random: Random): Move;
  /** The first opponent, whom a player with no plan should mostly beat. Without it, that plays `childsMove`. */
  beginnersMove?(view: View, random: Random): Move;
}

export interface ComputerTurn<At extends Level = Level> {
  readonly view: Position;
  readonly level: At;
  /** Given for "Match me" and for a strength chosen by hand, which take no notice of the level. */
  readonly strength?: number | undefined;
  readonly seed: Seed;
  /** How many moves have been played. */
  readonly ply: number;
}

// Far above the streams that games deal from.
const FIRST_COMPUTER_STREAM = 0x4000_0000;
const FIRST_STRENGTH_STREAM = 0x5000_0000;
const FIRST_DERIVED_STREAM = 0x6000_0000;

/** In place of the seed for a computer that sits among people, whose hands the seed would tell. */
export const seedAt = (seed: Seed, ply: number): Seed => derivedSeed(seed, FIRST_DERIVED_STREAM + ply);

export const randomAt = ({ seed, ply }: ComputerTurn): Random => randomFor(seed, FIRST_COMPUTER_STREAM + ply);

/** The move follows from the turn alone, so the host can check a game that was played on a device. */
export function computerMove(computer: Computer, turn: ComputerTurn<ReplayableLevel>): object {
  const { view, strength, seed, ply } = turn;
  const level =
    strength === undefined ? turn.level : playerAt(strength, randomFor(seed, FIRST_STRENGTH_STREAM + ply));
  const random = randomAt(turn);
  if (level === 'beginner' && computer.beginnersMove) return computer.beginnersMove(view, random);
  if (level === 'beginner' || level === 'child') return computer.childsMove(view, random);
  return computer.chooseMove(view, { level, random, budget: computer.budgets[level] });
}
