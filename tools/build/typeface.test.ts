import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from '@jest/globals';
import { codePointsIn, EVERYDAY } from './typeface.js';

const locales = new URL('../../assets/locales/', import.meta.url);
const scripts = createRequire(import.meta.url)('@fontsource-variable/rubik/unicode.json');
const pointsOf = (ranges) => new Set(Object.values(ranges).flatMap(codePointsIn));

test.each(readdirSync(locales))('our words in %s need no font file but the everyday ones', (language) => {
  const [everyday, all] = [pointsOf(EVERYDAY), pointsOf(scripts)];
  const folder = new URL(`${language}/`, locales);
  const texts = [];
  for (const file of readdirSync(folder))
    JSON.parse(
      readFileSync(new URL(file, folder), 'utf8'),
      (_, value) => void (typeof value === 'string' && texts.push(value)),
    );
  const letters = new Set(texts.join('').replace(/{{.*?}}|\$t\(.*?\)/g, ''));
  const isRare = (point) => point >= 0x20 && all.has(point) && !everyday.has(point);
  expect([...letters].filter((letter) => isRare(letter.codePointAt(0)))).toEqual([]);
});
