import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';
import { range } from '../../engine/core/lists.js';

const SHEET = /^virtual:(typeface(?:-kerned)?\.css)$/;
const PACKAGE = '@fontsource-variable/rubik';

/** What our own words are written in. Each script's other letters are fetched when a name first needs one. */
export const EVERYDAY: Readonly<Record<string, string>> = {
  latin:
    'U+20-23,U+25,U+27-29,U+2B-3B,U+3D,U+3F-5A,U+5F,U+61-7A,U+A0,U+AB,U+B0,U+B7,U+BB,U+BD,U+D7,U+F7,U+200E-200F,U+2013-2014,U+2018-2019,U+201C-201D,U+2026,U+202F,U+2066-2069,U+2212',
  cyrillic: 'U+401,U+410-44F,U+451,U+2116',
  arabic:
    'U+60C,U+61B,U+61F,U+621-628,U+62A-63A,U+641-642,U+644-648,U+64B,U+64F-650,U+654,U+66A-66C,U+67E,U+686,U+698,U+6A9,U+6AF,U+6CC,U+6F0-6F9,U+200C',
};

const CUT = {
  targetFormat: 'woff2',
  variationAxes: { wght: { min: 400, max: 700 } },
  // What spaces and joins our letters, and tabular figures.
  keepFeatures: 'ccmp rvrn rlig init medi fina kern mark mkmk tnum'.split(' '),
} as const;

const installed = (file: string): string => createRequire(import.meta.url).resolve(`${PACKAGE}/${file}`);
const wholeFile = (script: string): string => installed(`files/rubik-${script}-wght-normal.woff2`);

export const codePointsIn = (unicodeRange: string): number[] =>
  unicodeRange.split(',').flatMap((span) => {
    const [first = 0, last = first] = span.split('-').map((hex) => parseInt(hex.replace('U+', ''), 16));
    return range(last - first + 1).map((offset) => first + offset);
  });

function unicodeRangeOf(points: readonly number[]): string {
  const held = new Set(points);
  const spans = points
    .filter((point) => !held.has(point - 1))
    .map((first) => {
      let last = first;
      while (held.has(last + 1)) last++;
      return `U+${[...new Set([first, last])].map((point) => point.toString(16)).join('-')}`;
    });
  return spans.join(',');
}

const face = (file: string, points: readonly number[]): string => `@font-face {
  font-family: 'Rubik Variable';
  font-display: swap;
  font-weight: 400 700;
  src: url(${JSON.stringify(file.replaceAll('\\', '/'))}) format('woff2-variations');
  unicode-range: ${unicodeRangeOf(points)};
}`;

/** Kerning is a quarter of the Latin file, and worth that only where the words are Latin. */
const UNKERNED = { ...CUT, keepFeatures: CUT.keepFeatures.filter((feature) => feature !== 'kern') };

async function everydayFace(workFolder: string, script: string, cut: typeof CUT): Promise<string> {
  const points = codePointsIn(EVERYDAY[script] ?? '');
  const whole = readFileSync(wholeFile(script));
  const recipe = createHash('sha1')
    .update(whole)
    .update(JSON.stringify([points, cut]))
    .digest('hex');
  const file = join(workFolder, recipe, `rubik-${script}-everyday.woff2`);
  if (!existsSync(file)) {
    mkdirSync(join(file, '..'), { recursive: true });
    writeFileSync(file, await subsetFont(whole, String.fromCodePoint(...points), cut));
  }
  return face(file, points);
}

/**
 * Importing `virtual:typeface.css` declares Rubik, with each script's everyday letters in a small file.
 * `virtual:typeface-kerned.css`, imported later, replaces the Latin one.
 */
export function typeface(workFolder: string): Plugin {
  const idOf = (name: string) => join(workFolder, name).replaceAll('\\', '/');
  return {
    name: 'typeface',
    resolveId: (source) => (SHEET.test(source) ? idOf(source.replace(SHEET, '$1')) : null),
    async load(asked) {
      if (asked === idOf('typeface-kerned.css')) return everydayFace(workFolder, 'latin', CUT);
      if (asked !== idOf('typeface.css')) return null;
      const scripts = JSON.parse(readFileSync(installed('unicode.json'), 'utf8')) as Record<string, string>;
      const everyday = new Set(Object.values(EVERYDAY).flatMap(codePointsIn));
      // The ranges must not overlap, or a browser may fetch both files.
      const faces = Object.entries(scripts).map(([script, all]) =>
        face(
          wholeFile(script),
          codePointsIn(all).filter((point) => point >= 0x20 && point <= 0xffff && !everyday.has(point)),
        ),
      );
      for (const script of Object.keys(EVERYDAY))
        faces.push(await everydayFace(workFolder, script, script === 'latin' ? UNKERNED : CUT));
      return faces.join('\n');
    },
  };
}
