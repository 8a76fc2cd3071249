import type { TableState } from '../table/table.js';

/** The way through a game's moves, during play or in a replay. A ply counts the moves that had been played. */
export interface Steps {
  /** The ply on the board, or `null` for the latest. */
  readonly ply: number | null;
  readonly first: number;
  readonly last: number;
  readonly show: (ply: number | null) => void;
}

/** A game's moves and talk, all of them, with the way to put any of its positions on the board. */
export interface Story {
  readonly state: TableState;
  readonly steps: Steps;
}

export const plyShown = ({ ply, last }: Steps): number => ply ?? last;

export const canShow = ({ first, last }: Steps, ply: number): boolean => first < last && ply >= first;
