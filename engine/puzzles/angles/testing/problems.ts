import { Chain } from '../chain.js';
import { Chase } from '../chase.js';
import type { Point } from '../drawing/plane.js';
import type { Figure } from '../figure.js';
import { rayOrder } from '../generator/finish.js';
import { route, stepOf } from '../hints.js';
import type { AnglesPuzzle } from '../puzzle.js';
import type { AnglesWork } from '../rules.js';

/** A puzzle from named points; the facts that are left out are absent. */
export function puzzleOf(
  points: Record<string, Point>,
  facts: Partial<Figure> & Pick<Figure, 'lines'>,
  givens: Record<string, number>,
  target: string,
): AnglesPuzzle {
  const figure: Figure = {
    points: Object.fromEntries(Object.entries(points).map(([letter, { x, y }]) => [letter, [x, y]])),
    rays: rayOrder(new Map(Object.entries(points)), facts.lines),
    circles: [],
    parallels: [],
    equalSides: [],
    equalAngles: [],
    rightAngles: [],
    regular: [],
    ...facts,
  };
  return { level: 'mixed', recipe: 'test', figure, givens, target };
}

const at = (x: number, y: number): Point => ({ x, y });

/** AC = BC with 40° at C, and AB carried on to D. The exterior angle CBD is 110°. */
export const ISOSCELES = puzzleOf(
  { A: at(40, 220), B: at(160, 220), C: at(100, 55.15), D: at(260, 220) },
  { lines: ['ABD', 'BC', 'CA'], equalSides: [['AC', 'BC']] },
  { ACB: 40 },
  'CBD',
);

/** Two unmarked parallels. EPQ shows that they are so, and RS asks for the angle QSR of 60°. */
export const HIDDEN_PARALLELS = puzzleOf(
  {
    A: at(0, 100),
    P: at(80, 100),
    R: at(160, 100),
    B: at(280, 100),
    Q: at(43.6, 200),
    S: at(217.74, 200),
    E: at(98.2, 50),
  },
  { lines: ['APRB', 'QS', 'EPQ', 'RS'] },
  { EPR: 70, PQS: 70, BRS: 60 },
  'QSR',
);

/** Two bisectors meet at D. No chain finds ADB = 90° + C / 2 = 125°, but simultaneous equations do. */
export const INCENTRE = puzzleOf(
  { A: at(0, 200), B: at(200, 200), C: at(81.52, 58.8), D: at(89.36, 148.41) },
  {
    lines: ['AB', 'BC', 'CA', 'AD', 'BD'],
    equalAngles: [
      ['BAD', 'CAD'],
      ['ABD', 'CBD'],
    ],
  },
  { ACB: 70 },
  'ADB',
);

/** A parallelogram with AB = AD and 60° at C. Its diagonal makes BDC 60°. */
export const RHOMBUS = puzzleOf(
  { A: at(0, 200), B: at(100, 200), C: at(150, 113.4), D: at(50, 113.4) },
  {
    lines: ['AB', 'BC', 'CD', 'DA', 'BD'],
    parallels: [
      ['AB', 'CD'],
      ['BC', 'DA'],
    ],
    equalSides: [['AB', 'AD']],
  },
  { BCD: 60 },
  'BDC',
);

/** A quadrilateral with a notch at D, outside which ADB is 100°. */
export const DART = puzzleOf(
  { A: at(40, 220), B: at(160, 220), C: at(100, 55.15), D: at(100, 169.65) },
  { lines: ['AC', 'CB', 'BD', 'DA'] },
  { ACB: 40, CAD: 30, CBD: 30 },
  'ADB',
);

/** DE bisects ADC, AE ∥ CD and AE = DE. With no value to start from, AD = AE and so DAE is 60°. */
export const BISECTED_PARALLELS = puzzleOf(
  { A: at(0, 200), E: at(100, 200), C: at(160, 113.4), D: at(50, 113.4) },
  {
    lines: ['AE', 'CD', 'AD', 'DE'],
    parallels: [['AE', 'CD']],
    equalSides: [['AE', 'DE']],
    equalAngles: [['ADE', 'CDE']],
  },
  {},
  'DAE',
);

/** The answer with a shortest proof. */
export function provedWork(puzzle: AnglesPuzzle): AnglesWork {
  const chase = new Chase(puzzle);
  const steps = route(chase, puzzle.level, [...chase.given.keys()]).map((rule) => stepOf(chase, rule));
  return { answer: chase.answer, steps };
}

/** A proof with no idle step that is longer than the shortest, if forbidding one of its steps leaves any. */
export function roundaboutWork(puzzle: AnglesPuzzle): AnglesWork | undefined {
  const chase = new Chase(puzzle);
  for (const shunned of chase.shortest.flatMap(({ theorem, conclusion }) => [theorem, conclusion])) {
    const chain = new Chain(
      chase.chain.rules.filter(({ theorem, conclusion }) => theorem !== shunned && conclusion !== shunned),
    );
    const proof = chain.shortestProof(chase.given.keys(), puzzle.target, chase.shortest.length + 2) ?? [];
    if (proof.length > chase.shortest.length)
      return { answer: chase.answer, steps: proof.map((rule) => stepOf(chase, rule)) };
  }
  return undefined;
}
