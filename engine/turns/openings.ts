import type { Position } from './contract.js';

/** Its words are `<family>.name` and `<family>.<variation>`, in the locale file `<game>-openings`. */
export interface Opening {
  readonly family: string;
  readonly variation?: string | undefined;
}

/** Knows positions, so the order of the moves that led to one does not matter. */
export interface Openings<State extends Position = Position> {
  openingAt(state: State): Opening | undefined;
}

/** A game keeps the name of the last named position that it has been through. */
export const openingOf = (openings: Openings, positions: readonly Position[]): Opening | undefined =>
  positions.flatMap((position) => openings.openingAt(position) ?? []).at(-1);
