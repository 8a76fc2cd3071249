import { expect, test } from '@jest/globals';
import { equationKey } from '../../engine/puzzles/angles/equation.js';
import {
  BISECTED_PARALLELS,
  HIDDEN_PARALLELS,
  INCENTRE,
  ISOSCELES,
} from '../../engine/puzzles/angles/testing/problems.js';
import { Composer } from './composer.js';

const fresh = (puzzle) => new Composer(puzzle, { answer: null, steps: [] });

function enter(composer, digits) {
  for (const digit of digits) composer.type(digit);
  return composer.enter();
}

/** Does what the page does with accepted work. */
function accept(composer, outcome) {
  expect(outcome.kind).toBe('write');
  composer.follow(outcome.work);
}

test('a wrong answer is one try however often Enter is pressed, and an impossible one is none', () => {
  const composer = fresh(ISOSCELES);
  expect(enter(composer, '070')).toEqual({ kind: 'wrongAnswer', value: 70 });
  expect(composer.enter()).toBeUndefined();
  expect(enter(composer, '18000')).toEqual({ kind: 'outOfRange' });
});

test('proving may start at once: the value for the target is then the answer, and its theorem comes next', () => {
  const composer = fresh(ISOSCELES);
  composer.pickAngle('ABC');
  enter(composer, '75');
  expect(composer.pickTheorem('isosceles')).toMatchObject({ refusal: { reason: 'arithmetic' } });
  enter(composer, '70');
  accept(composer, composer.pickTheorem('isosceles'));

  accept(composer, enter(composer, '110'));
  expect(composer.draft).toEqual({ stage: 'theorem', claim: 'CBD', value: 110 });
  accept(composer, composer.pickTheorem('straightLine'));
  expect(composer.proof.complete).toBe(true);
});

test('a vertex with one angle picks it, and one with more is enlarged', () => {
  const composer = fresh(ISOSCELES);
  composer.pickVertex('A');
  expect(composer.draft).toMatchObject({ stage: 'value', claim: 'BAC' });
  composer.pickVertex('B');
  expect(composer.draft).toEqual({ stage: 'vertex', vertex: 'B' });
});

test('a fact is offered until it is proved, with the converses as its chips', () => {
  const composer = fresh(HIDDEN_PARALLELS);
  expect(composer.openFacts).toEqual(['AB||QS']);
  composer.pickFact('AB||QS');
  expect(composer.chips).toEqual(['correspondingConverse', 'alternateInteriorConverse', 'sameSideConverse']);
  accept(composer, composer.pickTheorem('correspondingConverse'));
  expect(composer.openFacts).toEqual([]);
});

test('a joint step is put together place by place, and a spare equation can be taken out', () => {
  const composer = new Composer(INCENTRE, { answer: 125, steps: [] });
  const cite = (theorem, key) => {
    composer.pickTheorem(theorem);
    composer.turnPlace(composer.draft.places.findIndex(({ equation }) => equationKey(equation) === key));
    composer.cite();
  };
  composer.pickAngle('ADB');
  composer.startJoint();
  cite('bisector', 'BAD=CAD');
  cite('triangleSum', 'ABC+ACB+BAC=180');
  cite('triangleSum', 'ABD+ADB+BAD=180');
  cite('bisector', 'BAC=2BAD');
  cite('bisector', 'ABC=2ABD');
  expect(composer.submitJoint()).toMatchObject({ refusal: { reason: 'spare', citation: 0 } });
  composer.uncite(0);
  accept(composer, composer.submitJoint());
  expect(composer.proof).toMatchObject({ complete: true, length: 4 });
});

test('a joint step keeps its equations while its value is corrected', () => {
  const composer = fresh(ISOSCELES);
  composer.pickAngle('ABC');
  enter(composer, '75');
  composer.startJoint();
  for (const [theorem, key] of [
    ['isosceles', 'ABC=ACB'],
    ['triangleSum', 'ABC+ACB+BAC=180'],
  ]) {
    composer.pickTheorem(theorem);
    composer.turnPlace(composer.draft.places.findIndex(({ equation }) => equationKey(equation) === key));
    composer.cite();
  }
  expect(composer.submitJoint()).toMatchObject({ refusal: { reason: 'arithmetic' } });
  composer.erase();
  enter(composer, '0');
  accept(composer, composer.submitJoint());
  expect(composer.proof.known.has('ABC')).toBe(true);
});

test('a fact is shown without values: equations first, then its converse, and a spare one leads back', () => {
  const composer = fresh(BISECTED_PARALLELS);
  const cite = (theorem) => {
    composer.pickTheorem(theorem);
    composer.cite();
  };
  const conclude = () => composer.submitJoint() ?? composer.pickTheorem('isoscelesConverse');
  composer.pickFact('AD=AE');
  composer.startJoint();
  cite('alternateInterior');
  expect(conclude()).toMatchObject({ refusal: { reason: 'notShown' } });
  composer.back();
  cite('markedEqual');
  cite('markedEqual');
  expect(conclude()).toMatchObject({ refusal: { reason: 'spare', citation: 1 } });
  composer.uncite(1);
  accept(composer, conclude());
  expect(composer.proof.known.has('AD=AE')).toBe(true);
});

test('while equations are gathered, a tap on the figure finds the ones there and loses none', () => {
  const composer = new Composer(INCENTRE, { answer: 125, steps: [] });
  composer.pickAngle('ADB');
  composer.startJoint();
  composer.tapAngle('ACB');
  composer.cite();
  composer.pickVertex('D');
  composer.cite();
  expect(composer.draft.cited.map(({ equation }) => equationKey(equation))).toEqual([
    'ABC+ACB+BAC=180',
    'ABD+ADB+BAD=180',
  ]);
});
