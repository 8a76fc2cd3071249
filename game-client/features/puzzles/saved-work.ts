import { asInteger, asList, asObject } from '../../../engine/core/parse.js';
import { RuleError } from '../../../engine/core/rule-error.js';
import { MAX_COUNT, MAX_SECONDS, type PuzzleGame } from '../../../engine/puzzles/contract.js';

export const MAX_UNDO = 100;

/** One puzzle's work as the device keeps it. */
export interface SavedWork {
  readonly work: unknown;
  /** What Undo goes back through, oldest first. */
  readonly history: readonly unknown[];
  /** The work as it stood when the answer was found. The clock has stopped, and Restart goes back to here. */
  readonly answered: unknown;
  /** Nothing is left to do. */
  readonly done: boolean;
  readonly hints: number;
  readonly tries: number;
  readonly milliseconds: number;
  /** A daily that was first opened after its day. */
  readonly late: boolean;
}

export const freshWork = (game: PuzzleGame, puzzle: unknown, late = false): SavedWork => ({
  work: game.startWork(puzzle),
  history: [],
  answered: null,
  done: false,
  hints: 0,
  tries: 0,
  milliseconds: 0,
  late,
});

/** Fresh work if nothing was stored, or if the rules do not take what was. */
export function parseSavedWork(game: PuzzleGame, puzzle: unknown, stored: unknown, late = false): SavedWork {
  const parse = (work: unknown) => game.parseWork(work, puzzle);
  try {
    const fields = asObject(stored, 'Saved work');
    return {
      // Only the cost is left of work that has been discarded.
      work: parse(fields.work ?? fields.answered ?? game.startWork(puzzle)),
      history: asList(fields.history, 'The history', 0, MAX_UNDO).map(parse),
      answered: fields.answered === null ? null : parse(fields.answered),
      done: fields.done === true,
      hints: asInteger(fields.hints, 'The hints', 0, MAX_COUNT),
      tries: asInteger(fields.tries, 'The tries', 0, MAX_COUNT),
      milliseconds: asInteger(fields.milliseconds, 'The time', 0, MAX_SECONDS * 1000),
      late: fields.late === true,
    };
  } catch (error) {
    if (error instanceof RuleError) return freshWork(game, puzzle, late);
    throw error;
  }
}
