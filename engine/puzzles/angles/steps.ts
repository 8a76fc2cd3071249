import { asInteger, asList, asObject, asOneOf, malformed } from '../../core/parse.js';
import { lettersOf, segment, type Angle } from './figure.js';
import type { Claim } from './inference.js';
import { equalLength, isRelation, parallel, type Relation } from './relations.js';
import { THEOREMS, type Theorem } from './theorems.js';
import type { Topology } from './topology.js';

export interface AngleStep {
  angle: Angle;
  value: number;
  theorem: Theorem;
}

/** A converse: its conclusion is a fact about lines or lengths. */
export interface FactStep {
  fact: Relation;
  theorem: Theorem;
}

/** One application, named by its theorem and its `equationKey`. */
export interface Citation {
  theorem: Theorem;
  equation: string;
}

/** Simultaneous equations. */
export interface JointStep {
  angle: Angle;
  value: number;
  joint: Citation[];
}

/** A converse whose angles are shown by equations to meet its condition, whatever their values. */
export interface JointFactStep extends FactStep {
  joint: Citation[];
}

export type Step = AngleStep | FactStep | JointStep | JointFactStep;

/** Each step proves something new, and no figure holds this many angles and facts. */
export const MAX_STEPS = 120;
export const MAX_CITATIONS = 12;
export const MAX_DEGREES = 179;
const MAX_EQUATION_LENGTH = 60;

export const claimOf = (step: Step): Claim => ('fact' in step ? step.fact : step.angle);

/** Each theorem that a step names counts. */
export const weightOf = (step: Step): number =>
  ('joint' in step ? step.joint.length : 0) + Number('theorem' in step);

/** One equation alone that gives an angle is a plain step. */
export const fewestCitations = (claim: Claim): number => (isRelation(claim) ? 1 : 2);

/** Capitals without spaces; anything too long to be a name comes back empty. */
const tidy = (raw: unknown): string =>
  typeof raw === 'string' && raw.length <= 20 ? raw.replace(/\s/g, '').toUpperCase() : '';

/** Takes any of an angle's three-letter names. */
function parseAngle(raw: unknown, what: string, topology: Topology): Angle {
  const name = tidy(raw);
  const angle = name.length === 3 ? topology.find(...lettersOf(name)) : undefined;
  if (!angle) throw malformed(`${what} must name an angle of the figure by three letters.`);
  return angle;
}

function parseFact(raw: unknown, what: string, topology: Topology): Relation {
  const [, a = '', b = '', sign, c = '', d = ''] =
    /^([A-Z])([A-Z])(=|\|\|)([A-Z])([A-Z])$/.exec(tidy(raw)) ?? [];
  const [first, second] = [topology.lineThrough(a, b), topology.lineThrough(c, d)];
  if (!first || !second) throw malformed(`${what} must be like AB||CD or AB=AC, on lines of the figure.`);
  return sign === '=' ? equalLength(segment(a, b), segment(c, d)) : parallel(first, second);
}

function parseCitation(raw: unknown, what: string): Citation {
  const { theorem, equation } = asObject(raw, what);
  if (
    typeof equation !== 'string' ||
    equation.length > MAX_EQUATION_LENGTH ||
    !/^[A-Z\d+=]+$/.test(equation)
  ) {
    throw malformed(`${what} must have an equation like ABC+CBD=180.`);
  }
  return { theorem: asOneOf(theorem, `${what}'s theorem`, THEOREMS), equation };
}

export function parseStep(raw: unknown, what: string, topology: Topology): Step {
  const step = asObject(raw, what);
  const theorem = () => asOneOf(step.theorem, `${what}'s theorem`, THEOREMS);
  const citations = (claim: Claim) =>
    asList(step.joint, `${what}'s joint`, fewestCitations(claim), MAX_CITATIONS).map((each, index) =>
      parseCitation(each, `${what}, citation ${index + 1}`),
    );
  if (step.fact !== undefined) {
    const fact = parseFact(step.fact, `${what}'s fact`, topology);
    return { fact, theorem: theorem(), ...(step.joint !== undefined && { joint: citations(fact) }) };
  }
  const angle = parseAngle(step.angle, what, topology);
  const value = asInteger(step.value, `${what}'s value`, 1, MAX_DEGREES);
  return step.joint === undefined
    ? { angle, value, theorem: theorem() }
    : { angle, value, joint: citations(angle) };
}
