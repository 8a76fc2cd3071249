import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { createInstance } from 'i18next';
import { chaseOf } from '../../engine/puzzles/angles/chase.js';
import { replay } from '../../engine/puzzles/angles/proof.js';
import { HIDDEN_PARALLELS, ISOSCELES, provedWork } from '../../engine/puzzles/angles/testing/problems.js';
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

const [en, ru] = await Promise.all(['en', 'ru'].map(wordsIn));
const plain = (text) => text.replaceAll('\u00a0', ' ');
const linesOf = (t, puzzle) =>
  replay(chaseOf(puzzle), provedWork(puzzle).steps).lines.map((line) =>
    plain(writtenLine(t, line).statement),
  );

test.each([en, ru])('every theorem has a chip, a name and a statement', ({ theorems }) => {
  expect(Object.keys(theorems)).toEqual(THEOREMS);
  for (const words of Object.values(theorems)) expect(Object.keys(words)).toEqual(['chip', 'name', 'text']);
});

test('steps are written as at school', () => {
  expect(linesOf(en.t, ISOSCELES)).toEqual(['∠BAC = (180° − ∠ACB) / 2 = 70°', '∠CBD = ∠BAC + ∠ACB = 110°']);
  expect(linesOf(ru.t, ISOSCELES)[0]).toBe('∠BAC = (180° − ∠ACB) : 2 = 70°');
  expect(linesOf(en.t, HIDDEN_PARALLELS)).toEqual(['AB ∥ QS, since ∠EPR = ∠PQS', '∠QSR = ∠BRS = 60°']);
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
