import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { SUBJECTS } from '../../engine/turns/sketch/subjects.js';
import { EMOJI } from './emoji.js';

test('every subject has a picture of its own', () => {
  expect([...EMOJI.keys()]).toEqual(SUBJECTS);
  expect(new Set(EMOJI.values()).size).toBe(SUBJECTS.length);
});

test.each(readdirSync('assets/locales'))('in %s, every subject has a word of its own', (language) => {
  const subjects = JSON.parse(readFileSync(`assets/locales/${language}/subjects.json`, 'utf8'));
  expect(Object.keys(subjects)).toEqual(SUBJECTS);
  expect(new Set(Object.values(subjects)).size).toBe(SUBJECTS.length);
});
