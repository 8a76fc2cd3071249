import type { Equation } from '../equation.js';
import type { Angle, Segment } from '../figure.js';
import type { Relation } from '../relations.js';
import type { Theorem } from '../theorems.js';

/** One place where a theorem applies, provided that its `needs` are established. */
interface Place {
  theorem: Theorem;
  needs?: readonly Relation[];
  /** The strokes to light. */
  parts: readonly Segment[];
  /** Sound, but beyond the course. */
  extra?: boolean;
}

/** It gives one equation. */
export interface Application extends Place {
  equation: Equation;
  /** An angle that must be known to be right. */
  rightAngle?: Angle;
  /** A relation under which the equation would be false. */
  unless?: Relation;
}

/** It gives a new relation, provided that the angles meet its `condition`. */
export interface Converse extends Place {
  condition?: Equation;
  gives: Relation;
}

export type Finding = Application | Converse;
