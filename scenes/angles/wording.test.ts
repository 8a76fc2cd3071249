import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { createInstance } from 'i18next';
import { chaseOf } from '../../engine/puzzles/angles/chase.js';
import { replay } from '../../engine/puzzles/angles/proof.js';
import {
  BISECTED_PARALLELS,
  DART,
  HIDDEN_PARALLELS,
  ISOSCELES,
  provedWork,
} from '../../engine/puzzles/angles/testing/problems.js';
import { THEOREMS } from '../../engine/puzzles/angles/theorems.js';
import { description, givenFacts, hintText, spoken, writtenLine } from './wording.js';

async function wordsIn(lng) {
  const translation = JSON.parse(
    readFileSync(new URL(`../../assets/locales/${lng}/angles.json`, import.meta.url), 'utf8'),
  );
  const t = await createInstance().init({
    lng,
    resources: { [lng]: { translation } },
    interpolation: { escapeValue: false },
  });
  return { t, theorems: translation.theorems };
}

const [en, ru, fa] = await Promise.all(['en', 'ru', 'fa'].map(wordsIn));
const plain = (text) => text.replaceAll('\u00a0', ' ');
const linesOf = (t, puzzle) =>
  replay(chaseOf(puzzle), provedWork(puzzle).steps).lines.map((line) =>
    plain(writtenLine(t, line).statement),
  );

test.each([en, ru, fa])('every theorem has a chip, a name and a statement', ({ theorems }) => {
  expect(Object.keys(theorems)).toEqual(THEOREMS);
  for (const words of Object.values(theorems)) expect(Object.keys(words)).toEqual(['chip', 'name', 'text']);
});

test('steps are written as at school', () => {
  expect(linesOf(en.t, ISOSCELES)).toEqual(['∠BAC = (180° − ∠ACB) / 2 = 70°', '∠CBD = ∠BAC + ∠ACB = 110°']);
  expect(linesOf(ru.t, ISOSCELES)[0]).toBe('∠BAC = (180° − ∠ACB) : 2 = 70°');
  expect(linesOf(en.t, HIDDEN_PARALLELS)).toEqual(['AB ∥ QS, since ∠EPR = ∠PQS', '∠QSR = ∠BRS = 60°']);
});

test('a reflex angle is named, and so are the equations under a converse', () => {
  const written = (puzzle, step) =>
    Object.values(writtenLine(en.t, replay(chaseOf(puzzle), [step]).lines[0])).map(plain);
  expect(written(DART, { angle: 'ADB', value: 100, theorem: 'quadrilateralSum' })).toEqual([
    '∠ADB = ∠CAD + ∠ACB + ∠CBD = 100°',
    'Angle sum of a quadrilateral, with the reflex angle 360° − ∠ADB',
  ]);
  const joint = [
    { theorem: 'alternateInterior', equation: 'AED=CDE' },
    { theorem: 'bisector', equation: 'ADE=CDE' },
  ];
  expect(written(BISECTED_PARALLELS, { fact: 'AD=AE', theorem: 'isoscelesConverse', joint })).toEqual([
    'AD = AE, since ∠ADE = ∠AED',
    'Converse of the base angles theorem. From ∠AED = ∠CDE (Alternate interior angles); ∠ADE = ∠CDE (Angle bisector)',
  ]);
});

test('only the third stage of a hint gives the value', () => {
  const chase = chaseOf(ISOSCELES);
  expect(
    [1, 2, 3].map((stage) => plain(hintText(en.t, chase, chase.given, chase.shortest[0], stage))),
  ).toEqual([
    'Work out ∠BAC next.',
    'Base angles of an isosceles triangle: ∠ACB + 2∠BAC = 180°.',
    'Base angles of an isosceles triangle: ∠BAC = (180° − 40°) / 2 = 70°.',
  ]);
});

test('a screen reader gets the facts and the figure in words', () => {
  const chase = chaseOf(ISOSCELES);
  expect(spoken(en.t, givenFacts(en.t, chase).join('; '))).toBe('A C = B C; angle A C B = 40°');
  expect(description(en.t, chase)).toBe(
    'The figure has the segments AD, BC, AC. A, B, D lie on one line, in that order. Clockwise round B, rays go to A, C, D.',
  );
});
