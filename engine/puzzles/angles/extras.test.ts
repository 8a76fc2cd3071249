import { describe, expect, test } from '@jest/globals';
import { chaseOf } from './chase.js';
import { checkStep, citationOf } from './checker.js';
import { route } from './hints.js';
import { replay } from './proof.js';
import { angles } from './rules.js';
import { BISECTED_PARALLELS, DART, ISOSCELES, puzzleOf, RHOMBUS } from './testing/problems.js';

const step = (angle, value, theorem) => ({ angle, value, theorem });
const cite = (theorem, equation) => ({ theorem, equation });
const proofOf = (puzzle, ...steps) => replay(chaseOf(puzzle), steps);
const check = (puzzle, next, ...before) => checkStep(chaseOf(puzzle), proofOf(puzzle, ...before).known, next);
const varied = (puzzle, facts, givens = puzzle.givens) => ({
  ...puzzle,
  figure: { ...puzzle.figure, ...facts },
  givens,
});
const at = (x, y) => ({ x, y });

describe("a parallelogram's opposite sides", () => {
  const sides = (fact) => ({ fact, theorem: 'parallelogramSides' });
  const trapezoid = { parallels: [['AB', 'CD']], equalSides: [] };

  test('are equal, which makes half a rhombus isosceles', () => {
    const base = step('BDC', 60, 'isosceles');
    expect(check(RHOMBUS, base)).toMatchObject({ reason: 'stillUnknown' });
    expect(proofOf(RHOMBUS, sides('AB=CD'), sides('AD=BC'), base)).toMatchObject({
      complete: true,
      length: 3,
    });
  });

  test("are not its neighbouring sides, nor a trapezoid's", () => {
    expect(check(varied(RHOMBUS, { equalSides: [] }), sides('AB=BC'))).toEqual({ reason: 'doesNotApply' });
    expect(check(varied(RHOMBUS, trapezoid), sides('AD=BC'))).toEqual({ reason: 'doesNotApply' });
  });

  test('wait for both pairs to be shown parallel, and then make no isosceles trapezoid', () => {
    const hidden = varied(RHOMBUS, trapezoid, { BCD: 60, ADC: 120 });
    const parallel = { fact: 'AD||BC', theorem: 'sameSideConverse' };
    expect(check(hidden, sides('AD=BC'))).toEqual({ reason: 'stillUnknown', missing: ['AD||BC'] });
    const { known } = proofOf(hidden, parallel, sides('AD=BC'), step('BAD', 60, 'trapezoid'));
    expect(checkStep(chaseOf(hidden), known, step('ABC', 60, 'trapezoid'))).toEqual({ reason: 'arithmetic' });
  });
});

describe('a concave polygon', () => {
  test('has the sum of its kind, with its reflex angle taken from 360°', () => {
    expect(proofOf(DART, step('ADB', 100, 'quadrilateralSum')).complete).toBe(true);
    expect(check(DART, step('ADB', 80, 'quadrilateralSum'))).toEqual({ reason: 'arithmetic' });
    const wing = { ...DART, givens: { ACB: 40, CAD: 30, ADB: 100 }, target: 'CBD' };
    expect(proofOf(wing, step('CBD', 30, 'quadrilateralSum')).complete).toBe(true);
  });

  test('is cited with its degrees on whichever side keeps them positive', () => {
    const sumOf = (points, lines) =>
      chaseOf(puzzleOf(points, { lines }, {}, 'ABC')).implied.applications.map(
        (each) => citationOf(each).equation,
      );
    const sides = ['AB', 'BC', 'CD', 'DE', 'EA'];
    expect(sumOf({ A: at(0, 0), B: at(9, 0), C: at(9, 9), D: at(5, 4), E: at(0, 9) }, sides)).toEqual([
      'ABC+AED+BAE+BCD=CDE+180',
    ]);
    expect(sumOf({ A: at(0, 9), B: at(5, 0), C: at(10, 9), D: at(6, 6), E: at(4, 6) }, sides)).toEqual([
      'ABC+BAE+BCD+180=AED+CDE',
    ]);
  });

  test('is not one that crosses itself', () => {
    const points = { A: at(0, 0), B: at(0, 90), C: at(160, 90), D: at(160, 0), E: at(80, 45) };
    const bowTie = puzzleOf(points, { lines: ['AB', 'BED', 'DC', 'CEA'] }, { BAE: 61 }, 'ABE');
    expect(check(bowTie, step('ABE', 61, 'quadrilateralSum'))).toEqual({ reason: 'doesNotApply' });
  });

  test('is a kite if its sides are equal in pairs', () => {
    const pairs = [
      ['AC', 'BC'],
      ['AD', 'BD'],
    ];
    const wing = step('CBD', 30, 'kite');
    expect(check(varied(DART, { equalSides: pairs }, { CAD: 30 }), wing)).toHaveLength(1);
    expect(check(varied(DART, { equalSides: pairs.slice(1) }, { CAD: 30 }), wing)).toEqual({
      reason: 'doesNotApply',
    });
  });
});

describe('a converse without values', () => {
  const [alternate, halves] = [cite('alternateInterior', 'AED=CDE'), cite('bisector', 'ADE=CDE')];
  const shown = (...joint) => ({ fact: 'AD=AE', theorem: 'isoscelesConverse', joint });

  test('proves what no chain of values can, and counts its equations and itself', () => {
    expect(route(chaseOf(BISECTED_PARALLELS), 'mixed', [])).toEqual([]);
    const steps = [shown(alternate, halves), step('DAE', 60, 'equilateral')];
    expect(angles.parseWork({ answer: 60, steps }, BISECTED_PARALLELS).steps).toEqual(steps);
    expect(proofOf(BISECTED_PARALLELS, ...steps)).toMatchObject({ complete: true, length: 4 });
  });

  test('shows lines parallel too', () => {
    const puzzle = varied(BISECTED_PARALLELS, { parallels: [], equalSides: [['AD', 'AE']] });
    const joint = [cite('isosceles', 'ADE=AED'), halves];
    expect(check(puzzle, { fact: 'AE||CD', theorem: 'alternateInteriorConverse', joint })).toHaveLength(1);
    expect(check(puzzle, { fact: 'AE||CD', theorem: 'sameSideConverse', joint })).toEqual({
      reason: 'notShown',
    });
  });

  test.each([
    ['a missing link', shown(alternate), { reason: 'notShown' }],
    ['a spare one', shown(alternate, halves, cite('bisector', 'ADC=2ADE')), { reason: 'spare', citation: 2 }],
    ['leaning on itself', shown(cite('isosceles', 'ADE=AED')), { reason: 'stillUnknown' }],
    ['an invented equation', shown(cite('vertical', 'ADE=AED')), { reason: 'doesNotApply' }],
    [
      'another converse',
      { ...shown(alternate, halves), theorem: 'sameSideConverse' },
      { reason: 'doesNotApply' },
    ],
    ['other sides', { ...shown(alternate, halves), fact: 'AD=DE' }, { reason: 'notShown' }],
  ])('is refused for %s', (_, next, refusal) =>
    expect(check(BISECTED_PARALLELS, next)).toMatchObject(refusal),
  );

  test('must cite something', () => {
    expect(() => angles.parseWork({ steps: [shown()] }, BISECTED_PARALLELS)).toThrow("Step 1's joint");
  });
});

describe('a wider theorem', () => {
  test('may be named for its special case, but not the other way round', () => {
    const base = step('ABC', 70, 'isosceles');
    expect(check(ISOSCELES, step('CBD', 110, 'parts'), base)).toHaveLength(1);
    expect(check(ISOSCELES, step('BAC', 70, 'polygonSum'), base)).toHaveLength(1);
    expect(check(DART, step('ADB', 100, 'polygonSum'))).toHaveLength(1);
    expect(check(DART, step('ADB', 100, 'triangleSum'))).toEqual({ reason: 'doesNotApply' });
  });

  test('takes a diameter for a chord at a tangent, but not a radius', () => {
    const points = { O: at(0, 0), A: at(0, 50), B: at(0, -50), T: at(80, 50) };
    const touched = (on, line) =>
      puzzleOf(
        points,
        { lines: [line, 'AT'], circles: [{ points: on, centre: 'O', tangents: ['AT'], drawn: [0, 0, 50] }] },
        {},
        'OAT',
      );
    expect(check(touched('AB', 'AOB'), step('OAT', 90, 'tangentChord'))).toHaveLength(1);
    expect(check(touched('AB', 'AO'), step('OAT', 90, 'tangentChord'))).toEqual({ reason: 'doesNotApply' });
  });
});
