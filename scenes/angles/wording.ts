import { at } from '../../engine/core/lists.js';
import type { Chase } from '../../engine/puzzles/angles/chase.js';
import type { Known, Refusal } from '../../engine/puzzles/angles/checker.js';
import type { Equation } from '../../engine/puzzles/angles/equation.js';
import { endsOf, lettersOf, segment, type Angle, type Figure } from '../../engine/puzzles/angles/figure.js';
import type { Claim, Rule } from '../../engine/puzzles/angles/inference.js';
import { contactOf } from '../../engine/puzzles/angles/library/circles.js';
import type { ProofLine } from '../../engine/puzzles/angles/proof.js';
import { isParallel, isRelation, membersOf } from '../../engine/puzzles/angles/relations.js';
import type { Theorem } from '../../engine/puzzles/angles/theorems.js';
import type { Words } from '../stage/services.js';

// Formulas are written with signs, and `spoken` turns any such text into words for a screen reader.

/** Keeps the two sides of a short statement on one line. */
const bound = (text: string): string => text.replace(/ /g, '\u00a0');

export const degrees = (value: number): string => `${value}°`;

export const claimText = (claim: Claim): string =>
  isRelation(claim) ? bound(membersOf(claim).join(isParallel(claim) ? ' ∥ ' : ' = ')) : `∠${claim}`;

export const valueText = (angle: Angle, value: number): string => bound(`∠${angle} = ${degrees(value)}`);

export const theoremName = (t: Words, theorem: Theorem): string => t(`theorems.${theorem}.name`);

const SIGNS = { '∠': 'angle', '∥': 'parallel', '⊥': 'perpendicular', '−': 'minus', '·': 'times' };

export const spoken = (t: Words, text: string): string =>
  Object.entries(SIGNS)
    .reduce((said, [sign, word]) => said.replaceAll(sign, ` ${t(`signs.${word}`)} `), text)
    .replace(/[A-Z]{2,}/g, (letters) => [...letters].join(' '))
    .replace(/\s+/g, ' ')
    .trim();

const times = (factor: number, text: string): string =>
  factor === 1 ? text : `${factor}${text.startsWith('∠') ? '' : '·'}${text}`;

export function equationText({ terms, total }: Equation): string {
  const side = (sign: number) =>
    [
      ...terms
        .filter(([factor]) => factor * sign > 0)
        .map(([factor, angle]) => times(Math.abs(factor), claimText(angle))),
      ...(total * sign < 0 ? [degrees(Math.abs(total))] : []),
    ].join(' + ');
  return `${side(1)} = ${side(-1)}`;
}

/** An equation solved for one angle, such as `(180° − ∠ABC) / 2`. */
function formula(
  t: Words,
  { terms, total }: Equation,
  unknown: Angle,
  name: (angle: Angle) => string,
): string {
  const own = terms.find(([, angle]) => angle === unknown)?.[0] ?? 1;
  const moved = [
    ...(total ? [{ adds: total * own > 0, text: degrees(Math.abs(total)) }] : []),
    ...terms
      .filter(([, angle]) => angle !== unknown)
      .map(([factor, angle]) => ({ adds: factor * own < 0, text: times(Math.abs(factor), name(angle)) })),
  ];
  const added = moved.filter(({ adds }) => adds).map(({ text }) => text);
  const items = [added.join(' + '), ...moved.filter(({ adds }) => !adds).map(({ text }) => text)];
  const sum = items.join(' − ');
  return Math.abs(own) === 1 ? sum : t('half', { sum: items.length + added.length > 2 ? `(${sum})` : sum });
}

/** Joins with `=`, dropping a link that only repeats the one before. */
const chained = (...links: string[]): string =>
  links.filter((link, index) => link !== links[index - 1]).join(' =\u00a0');

export interface Written {
  readonly statement: string;
  readonly reason: string;
}

/** A concave polygon's sum is written without its reflex angles, so the reason names them. */
function reasonFor(t: Words, theorem: Theorem, equation?: Equation): string {
  const isSum = theorem === 'quadrilateralSum' || theorem === 'polygonSum';
  const reflex = (isSum && equation ? equation.terms : [])
    .filter(([factor]) => factor < 0)
    .map(([, angle]) => bound(`${degrees(360)} − ${claimText(angle)}`));
  const name = theoremName(t, theorem);
  if (reflex.length === 0) return name;
  return t(reflex.length > 1 ? 'notebook.reflexes' : 'notebook.reflex', {
    theorem: name,
    angles: reflex.join(', '),
  });
}

export function writtenLine(t: Words, { step, equations }: ProofLine): Written {
  const cited = ('joint' in step ? step.joint : []).map(({ theorem }, index) => {
    const equation = at(equations, index);
    return t('notebook.cited', {
      equation: equation.terms.length > 2 ? equationText(equation) : bound(equationText(equation)),
      theorem: reasonFor(t, theorem, equation),
    });
  });
  const all = { equations: cited.join(t('semicolon')) };
  if (!('theorem' in step))
    return { statement: valueText(step.angle, step.value), reason: t('notebook.together', all) };

  const own = equations[cited.length];
  const theorem = reasonFor(t, step.theorem, own);
  if ('fact' in step) {
    const fact = claimText(step.fact);
    return {
      statement: own ? t('notebook.since', { fact, condition: equationText(own) }) : fact,
      reason: cited.length > 0 ? t('notebook.shownBy', { theorem, ...all }) : theorem,
    };
  }
  const working = own ? [formula(t, own, step.angle, claimText)] : [];
  return { statement: chained(claimText(step.angle), ...working, degrees(step.value)), reason: theorem };
}

/** What a drawing cannot say by its marks, so it has to be said in words. */
export function captions(t: Words, figure: Figure): string[] {
  return [
    ...figure.regular.map((polygon) => t(`facts.regular${polygon.length}`, { polygon })),
    ...figure.circles.flatMap(({ centre, tangents }) => [
      ...(centre ? [t('facts.centre', { centre })] : []),
      ...(tangents.length > 0
        ? [
            t(tangents.length > 1 ? 'facts.tangents' : 'facts.tangent', {
              lines: tangents.map(endsOf).join(', '),
            }),
          ]
        : []),
    ]),
  ];
}

export function givenFacts(t: Words, { problem: { figure, givens }, topology }: Chase): string[] {
  const square = (angle: Angle) => {
    const [from, vertex, to] = lettersOf(angle);
    const lineTo = (end: string) => endsOf(topology.lineThrough(vertex, end) ?? segment(vertex, end));
    const goesOn = topology.opposite(vertex, from) ?? topology.opposite(vertex, to);
    return goesOn ? bound(`${lineTo(from)} ⊥ ${lineTo(to)}`) : valueText(angle, 90);
  };
  return [
    ...captions(t, figure),
    ...figure.parallels.map((group) => bound(group.map(endsOf).join(' ∥ '))),
    ...figure.equalSides.map((group) => bound(group.join(' = '))),
    ...figure.equalAngles.map((group) => bound(group.map(claimText).join(' = '))),
    ...figure.rightAngles.map(square),
    ...Object.entries(givens).map(([angle, value]) => valueText(angle, value)),
  ];
}

/** The drawing itself, for someone who cannot see it. */
export function description(t: Words, { topology }: Chase): string {
  const { figure } = topology;
  const listed = (letters: string) => [...letters].join(', ');
  const fans = Object.entries(figure.rays).filter(([vertex]) => topology.raysAt(vertex).length > 2);
  return [
    t('picture.segments', { segments: figure.lines.map(endsOf).join(', ') }),
    ...figure.lines
      .filter(({ length }) => length > 2)
      .map((line) => t('picture.line', { points: listed(line) })),
    ...figure.circles.flatMap((circle) => [
      t('picture.circle', { points: listed(circle.points) }),
      ...circle.tangents.map((line) =>
        t('picture.contact', { line: endsOf(line), point: contactOf(circle, line) }),
      ),
    ]),
    ...fans.map(([vertex]) => t('picture.rays', { vertex, points: listed(topology.round(vertex)) })),
  ].join(' ');
}

export function refusalText(t: Words, refusal: Refusal, claim: Claim, theorem?: Theorem): string {
  const values = { claim: claimText(claim), theorem: theorem ? theoremName(t, theorem) : '' };
  if (refusal.reason === 'stillUnknown') {
    const missing = refusal.missing.map(claimText).join(', ');
    const lacksValues = isRelation(claim) && !refusal.missing.some(isRelation);
    return t(lacksValues ? 'refused.valuesUnknown' : 'refused.stillUnknown', { missing });
  }
  if (refusal.reason === 'spare') return t('refused.spare', { number: refusal.citation + 1 });
  return t(`refused.${refusal.reason}`, values);
}

/** Which claim next; then which theorem and where; then the step worked out. */
export function hintText(t: Words, chase: Chase, known: Known, rule: Rule, stage: number): string {
  const { conclusion, equation } = rule;
  const [claim, theorem] = [claimText(conclusion), reasonFor(t, rule.theorem, equation)];
  if (stage === 1) return t(isRelation(conclusion) ? 'hints.nextFact' : 'hints.nextAngle', { claim });
  if (stage === 2)
    return t('hints.theorem', { theorem, where: equation ? whereText(t, rule, equation) : claim });
  if (isRelation(conclusion) || !equation) return t('hints.worked', { theorem, working: claim });
  const inNumbers = formula(t, equation, conclusion, (angle) => degrees(known.get(angle) ?? NaN));
  return t('hints.worked', {
    theorem,
    working: chained(claim, inNumbers, degrees(chase.valueOf(conclusion))),
  });
}

/** An equation of one angle would give its value away a stage early. */
const whereText = (t: Words, { conclusion }: Rule, equation: Equation): string =>
  equation.terms.length > 1 ? equationText(equation) : t('hints.lit', { claim: claimText(conclusion) });
