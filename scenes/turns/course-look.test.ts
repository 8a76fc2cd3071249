import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { hasPart, loadPart } from '../../engine/turns/games.js';
import { everyLesson } from '../../engine/turns/lessons/variants.js';
import { games } from '../registry.js';

const taught = games.filter(({ course }) => course);

test('a game has a look for lessons exactly if it has lessons', () => {
  expect(taught).toEqual(games.filter(({ id }) => hasPart(id, 'lessons')));
});

test.each(taught)('each lesson of $id has a picture, a title and a line', async ({ id, course }) => {
  const { courseLook } = await course();
  const words = JSON.parse(readFileSync(`assets/locales/en/${id}-lessons.json`, 'utf8'));
  for (const { lesson } of everyLesson(await loadPart(id, 'rules'), await loadPart(id, 'lessons'))) {
    expect(courseLook.pictureOf(lesson.id).actor).toEqual(expect.any(String));
    expect({ id: lesson.id, ...words[lesson.id] }).toEqual({
      id: lesson.id,
      title: expect.any(String),
      line: expect.any(String),
    });
  }
});
