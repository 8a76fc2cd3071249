import type { Position } from '../contract.js';

/** One game of a file, before any rules have read it. */
export interface Sheet {
  /** By name in lower case. */
  readonly tags: ReadonlyMap<string, string>;
  /** The main line, without numbers, comments or the result. Prose and glyphs may be among them. */
  readonly words: readonly string[];
  readonly result: string | undefined;
  /** A bracket that was never closed, and so hid the rest of the game. */
  readonly unclosed: string | undefined;
}

/** Why a file, or the rest of a game, was not read. Its words are `notation:faults.<kind>`. */
export interface Fault {
  readonly kind:
    | 'too-large'
    | 'too-many'
    | 'no-games'
    | 'variant'
    | 'board'
    | 'position'
    | 'unclosed'
    | 'unreadable'
    | 'encoding'
    | 'illegal'
    | 'ambiguous'
    | 'game-over'
    | 'too-long';
  /** What the file has there, or the limit. */
  readonly text: string;
  /** The move's number, as a score sheet writes it. */
  readonly number?: string;
}

/** One way to take a sheet. */
export interface Dialect<State extends Position = Position, Move extends object = object> {
  readonly options: object;
  /** Those of the sheet's words that are meant as moves. */
  readonly words: readonly string[];
  /** The legal moves that a word may mean, or `null` if it is no move in any position. */
  meaningsOf(word: string, state: State): Move[] | null;
}

/** How a game's files are read. */
export interface Notation<State extends Position = Position, Move extends object = object> {
  readonly extension: string;
  /** Whether the sheet bears a mark that only this game's have. */
  claims(sheet: Sheet): boolean;
  /** The likeliest first. */
  dialectsOf(sheet: Sheet): readonly Dialect<State, Move>[] | Fault;
}
