import type { Equation } from '../equation.js';
import type { Angle, Segment } from '../figure.js';
import type { Relation } from '../relations.js';
import type { Theorem } from '../theorems.js';

/** One place where a theorem gives one equation, provided that its `needs` are established. */
export interface Application {
  theorem: Theorem;
  equation: Equation;
  needs?: readonly Relation[];
  /** An angle that must be known to be right. */
  rightAngle?: Angle;
  /** The strokes to light. */
  parts: readonly Segment[];
}

/** One place where a theorem gives a new relation, provided that the angles meet its `condition`. */
export interface Converse {
  theorem: Theorem;
  condition?: Equation;
  gives: Relation;
  parts: readonly Segment[];
}

export type Finding = Application | Converse;
