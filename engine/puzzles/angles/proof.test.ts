import { describe, expect, test } from '@jest/globals';
import { chaseOf } from './chase.js';
import { checkStep } from './checker.js';
import { replay } from './proof.js';
import { angles } from './rules.js';
import { HIDDEN_PARALLELS, INCENTRE, ISOSCELES } from './testing/problems.js';

const step = (angle, value, theorem) => ({ angle, value, theorem });
const cite = (theorem, equation) => ({ theorem, equation });
const check = (puzzle, next, ...before) =>
  checkStep(chaseOf(puzzle), replay(chaseOf(puzzle), before).known, next);
const proofOf = (puzzle, ...steps) => replay(chaseOf(puzzle), steps);

const AT_B = step('ABC', 70, 'isosceles');
const AT_A = step('BAC', 70, 'isosceles');
const BY_LINE = step('CBD', 110, 'straightLine');
const BY_EXTERIOR = step('CBD', 110, 'exteriorAngle');

describe('a proof', () => {
  test('may take any route', () => {
    expect(proofOf(ISOSCELES, AT_B, BY_LINE)).toMatchObject({ complete: true, length: 2 });
    expect(proofOf(ISOSCELES, AT_A, BY_EXTERIOR)).toMatchObject({ complete: true, length: 2 });
    expect(proofOf(ISOSCELES, AT_A, step('ABC', 70, 'triangleSum'), BY_LINE)).toMatchObject({
      complete: true,
      length: 3,
    });
  });

  test('does not count unused steps, even one that a later step could have leant on', () => {
    const { lines, length } = proofOf(ISOSCELES, AT_A, AT_B, BY_LINE);
    expect([lines.map(({ used }) => used), length]).toEqual([[false, true, true], 2]);
  });

  test('ends at its target', () => {
    expect(() => proofOf(ISOSCELES, AT_B, BY_LINE, AT_A)).toThrow('Step 3 comes after the end');
  });
});

describe('a refusal says why, and never the value', () => {
  test.each([
    [step('CBD', 110, 'vertical'), { reason: 'doesNotApply' }],
    [step('ABC', 70, 'equilateral'), { reason: 'doesNotApply' }],
    [BY_LINE, { reason: 'stillUnknown', missing: ['ABC'] }],
    [step('ABC', 71, 'isosceles'), { reason: 'arithmetic' }],
    [step('ACB', 40, 'triangleSum'), { reason: 'alreadyKnown' }],
    [{ fact: 'AC=BC', theorem: 'isoscelesConverse' }, { reason: 'alreadyKnown' }],
    [{ fact: 'AB=BC', theorem: 'isoscelesConverse' }, { reason: 'doesNotApply' }],
  ])('%j', (next, refusal) => expect(check(ISOSCELES, next)).toEqual(refusal));
});

describe('a converse', () => {
  const parallel = { fact: 'AB||QS', theorem: 'correspondingConverse' };
  const alternate = step('QSR', 60, 'alternateInterior');

  test('must come before the theorems that need its fact', () => {
    expect(check(HIDDEN_PARALLELS, alternate)).toEqual({ reason: 'stillUnknown', missing: ['AB||QS'] });
    expect(proofOf(HIDDEN_PARALLELS, parallel, alternate)).toMatchObject({ complete: true, length: 2 });
  });

  test('needs its own pair of angles', () => {
    const other = { ...parallel, theorem: 'alternateInteriorConverse' };
    expect(check(HIDDEN_PARALLELS, other)).toMatchObject({ reason: 'stillUnknown' });
    expect(check(HIDDEN_PARALLELS, other, step('APQ', 70, 'vertical'))).toHaveLength(1);
  });

  test('holds of angles that are marked equal, whatever their size', () => {
    const { figure } = HIDDEN_PARALLELS;
    const marked = {
      ...HIDDEN_PARALLELS,
      figure: { ...figure, equalAngles: [['EPR', 'PQS']] },
      givens: { BRS: 60 },
    };
    expect(proofOf(marked, parallel, alternate).complete).toBe(true);
  });
});

describe('a joint step', () => {
  const needed = [
    cite('triangleSum', 'ABC+ACB+BAC=180'),
    cite('triangleSum', 'ABD+ADB+BAD=180'),
    cite('bisector', 'BAC=2BAD'),
    cite('bisector', 'ABC=2ABD'),
  ];
  const joint = (citations, value = 125) => ({ angle: 'ADB', value, joint: citations });

  test('reaches what no chain can, and counts each of its equations', () => {
    expect(chaseOf(INCENTRE).shortest).toEqual([]);
    expect(proofOf(INCENTRE, joint(needed))).toMatchObject({ complete: true, length: 4 });
  });

  test.each([
    ['too few equations', joint(needed.slice(1)), { reason: 'notFixed' }],
    ['a spare one', joint([...needed, cite('bisector', 'BAD=CAD')]), { reason: 'spare', citation: 4 }],
    ['one cited twice', joint([needed[0], ...needed]), { reason: 'spare', citation: 0 }],
    ['an invented one', joint([needed[0], cite('bisector', 'ADB=125')]), { reason: 'doesNotApply' }],
    ['a wrong value', joint(needed, 124), { reason: 'arithmetic' }],
  ])('is refused for %s', (_, next, refusal) => expect(check(INCENTRE, next)).toEqual(refusal));

  test('cannot lean on a fact that has not been shown', () => {
    const next = {
      angle: 'QSR',
      value: 60,
      joint: [cite('sameSide', 'PRS+QSR=180'), cite('straightLine', 'BRS+PRS=180')],
    };
    expect(check(HIDDEN_PARALLELS, next)).toEqual({ reason: 'stillUnknown', missing: ['AB||QS'] });
  });
});

describe('score and stars', () => {
  const judge = (steps, { hints = 0, tries = 0, time = 1 } = {}) =>
    angles.judge(ISOSCELES, { answer: 110, steps }, { hints, tries, seconds: 0 }, time);
  const long = [AT_A, step('ABC', 70, 'triangleSum'), BY_LINE];

  test.each([
    ['an answer alone', [], {}, 0.7, 1],
    ['half a proof', [AT_B], {}, 0.7, 1],
    ['a shortest proof', [AT_B, BY_LINE], {}, 1, 3],
    ['a longer proof', long, {}, 1, 2],
    ['three hints of six', [AT_B, BY_LINE], { hints: 3 }, 0.5, 2],
    ['many tries, late', [AT_B, BY_LINE], { tries: 9, time: 0.5 }, 0.2, 3],
    ['every help', [], { hints: 7, tries: 1 }, 0, 1],
  ])('%s', (_, steps, effort, score, stars) => {
    expect(judge(steps, effort)).toEqual({ score: expect.closeTo(score), stars, proved: stars > 1 });
  });
});

test('work is read under any name of an angle or a line, and keeps only its own fields', () => {
  const steps = [
    { fact: 'sq || pr', theorem: 'correspondingConverse', why: 'x' },
    step(' r s q', 60, 'alternateInterior'),
  ];
  expect(angles.parseWork({ answer: 60, steps, score: 1 }, HIDDEN_PARALLELS)).toEqual({
    answer: 60,
    steps: [{ fact: 'AB||QS', theorem: 'correspondingConverse' }, step('QSR', 60, 'alternateInterior')],
  });
});
