import type { Side } from '../two-seats.js';

export const RULE_SET_IDS = ['russian', 'english', 'spanish'] as const;
export type RuleSetId = (typeof RULE_SET_IDS)[number];

/** All that the three games differ in, but for their endgame draws (`draws.ts`) and notation (`pdn.ts`). */
export interface RuleSet {
  readonly opener: Side;
  readonly menJumpBackwards: boolean;
  /** A king moves, and captures, from any distance. */
  readonly kingsFly: boolean;
  /** A capture must take the most pieces, and then the most kings. */
  readonly majority: boolean;
  /** A man that jumps onto the far rank goes on as a king. Otherwise its move ends there. */
  readonly crownsInPassing: boolean;
  /** The plies of nothing but quiet king moves that draw the game. */
  readonly kingPlies: number;
}

export const RULE_SETS: Readonly<Record<RuleSetId, RuleSet>> = {
  russian: {
    opener: 0,
    menJumpBackwards: true,
    kingsFly: true,
    majority: false,
    crownsInPassing: true,
    kingPlies: 30,
  },
  english: {
    opener: 1,
    menJumpBackwards: false,
    kingsFly: false,
    majority: false,
    crownsInPassing: false,
    kingPlies: 80,
  },
  spanish: {
    opener: 0,
    menJumpBackwards: false,
    kingsFly: true,
    majority: true,
    crownsInPassing: false,
    kingPlies: 40,
  },
};
