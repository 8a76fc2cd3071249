import type { Applicable } from './algebra.js';
import { anglesIn, type Equation } from './equation.js';
import type { Segment } from './figure.js';
import type { Application, Survey } from './library/index.js';
import { Relations, type Relation } from './relations.js';
import { chapterIndex, type Theorem } from './theorems.js';

/** What a step can establish: an `Angle`, meaning its value, or a `Relation`. */
export type Claim = string;

/** One possible step: once its premises are known, so is its conclusion. */
export interface Rule {
  theorem: Theorem;
  conclusion: Claim;
  premises: readonly Claim[];
  /** What gives the value or, for a converse, what the angles must satisfy. */
  equation?: Equation;
  /** The relations that the theorem relies on, stated or proved. */
  needs?: readonly Relation[];
  parts: readonly Segment[];
  /** Sound, but beyond the course. */
  extra?: boolean;
}

export type Demands = Pick<Application, 'needs' | 'rightAngle'>;

/** Lists the ways to unlock an application, each being the claims to establish first. */
export function prerequisites(survey: Survey, implied: Applicable): (demands: Demands) => Claim[][] {
  const stated = new Relations(survey.stated);
  const provable = [...new Set(implied.converses.map(({ gives }) => gives))];
  return ({ needs = [], rightAngle }) =>
    needs.reduce<Claim[][]>(
      (ways, need) =>
        stated.routes(need, provable).flatMap((route) => ways.map((way) => [...new Set([...way, ...route])])),
      [rightAngle ? [rightAngle] : []],
    );
}

/** Every single step of a figure. A tie goes to the first: one of the course, from its latest chapter. */
export function rulesOf(survey: Survey, implied: Applicable): Rule[] {
  const waysTo = prerequisites(survey, implied);
  const rules: Rule[] = [];
  for (const application of implied.applications) {
    const { theorem, equation, needs, parts, extra } = application;
    const angles = anglesIn(equation);
    for (const way of waysTo(application)) {
      for (const conclusion of angles) {
        const premises = [...angles.filter((angle) => angle !== conclusion), ...way];
        rules.push({ theorem, conclusion, premises, equation, needs, parts, extra });
      }
    }
  }
  for (const { theorem, condition, gives, needs, parts, extra } of implied.converses) {
    const angles = condition ? anglesIn(condition) : [];
    // Two angles that are marked equal meet the condition whatever their size.
    const marked =
      condition?.total === 0 &&
      survey.topology.figure.equalAngles.some((group) => angles.every((angle) => group.includes(angle)));
    for (const way of waysTo({ needs })) {
      const premises = [...(marked ? [] : angles), ...way];
      rules.push({ theorem, conclusion: gives, premises, equation: condition, needs, parts, extra });
    }
  }
  return rules.sort(
    (a, b) =>
      Number(a.extra ?? false) - Number(b.extra ?? false) ||
      chapterIndex(b.theorem) - chapterIndex(a.theorem) ||
      a.premises.length - b.premises.length,
  );
}
