import type { RunState } from '../contract.js';

/** Upper left, lower left, upper right, lower right. */
export const RAILS = [0, 1, 2, 3] as const;
export type Rail = (typeof RAILS)[number];
export type Side = 'left' | 'right';

export const sideOf = (rail: Rail): Side => (rail < 2 ? 'left' : 'right');
export const isUpper = (rail: Rail): boolean => rail % 2 === 0;

export function railAt(side: Side, upper: boolean): Rail {
  if (side === 'left') return upper ? 0 : 1;
  return upper ? 2 : 3;
}

/** A sputnik shows on steps 0 to 4 of its rail, and lands on the next. */
export const RAIL_STEPS = 5;
/** An alien shows on steps 0 to 3 of its escape. */
export const ESCAPE_STEPS = 4;

export interface Sputnik {
  readonly rail: Rail;
  readonly step: number;
}

export interface SputnikState extends RunState {
  readonly variant: 'A' | 'B';
  readonly caught: number;
  /** Escaped aliens, counted in halves. */
  readonly halves: number;
  readonly net: Rail;
  /** Oldest first. */
  readonly sputniks: readonly Sputnik[];
  readonly crash: { readonly side: Side; readonly step: number } | null;
  /** `ticks` counts down to her next coming or going. */
  readonly belka: { readonly out: boolean; readonly ticks: number };
}

export type SputnikCue =
  | { readonly kind: 'step' | 'launch' | 'catch' | 'crash'; readonly rail: Rail }
  | { readonly kind: 'alien'; readonly step: number }
  | { readonly kind: 'bonus' | 'belka' | 'over' };

export interface SputnikTypes {
  readonly state: SputnikState;
  readonly input: Rail;
  readonly cue: SputnikCue;
}
