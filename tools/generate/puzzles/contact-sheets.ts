import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createInstance } from 'i18next';
import { chromium, type Page } from 'playwright-core';
import { build } from 'vite';
import translation from '../../../assets/locales/en/angles.json' with { type: 'json' };
import { angles } from '../../../engine/puzzles/angles/rules.js';
import { placeIn, setsOf, type PuzzleSet } from '../../../engine/puzzles/sets.js';
import { shippedSet } from '../../../engine/puzzles/testing/shipped.js';
import { captions } from '../../../scenes/angles/wording.js';
import type { Words } from '../../../scenes/stage/services.js';
import { commandLine } from '../../setup/command/line.js';
import { findChromium } from '../../setup/chromium.js';
import type * as ContactPage from './contact-page.js';

declare const contactPage: typeof ContactPage;

const USAGE = `Usage: npm run generate -- sheets [set ...] [--proved] [--out folder]
  Draws Angle Chase's figures at phone size, twenty to a picture.
  --proved  fills in the angles of a shortest proof
  --out     where the pictures go; .cache/contact-sheets by default`;
const PER_SHEET = 20;
const FONT = '@fontsource-variable/rubik/files/rubik-latin-wght-normal.woff2';

const english = await createInstance().init({ lng: 'en', resources: { en: { translation } } });
const t: Words = (key, values) => english(key, { ...values });

async function loadPainter(page: Page): Promise<void> {
  const entry = fileURLToPath(new URL('contact-page.ts', import.meta.url));
  const built = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { write: false, minify: false, lib: { entry, name: 'contactPage', formats: ['iife'] } },
  });
  for (const bundle of [built].flat()) {
    if ('output' in bundle) await page.addScriptTag({ content: bundle.output[0].code });
  }
  const font = readFileSync(new URL(import.meta.resolve(FONT))).toString('base64');
  await page.evaluate(async (source) => {
    document.fonts.add(await new FontFace('Rubik Variable', source, { weight: '300 900' }).load());
  }, `url(data:font/woff2;base64,${font})`);
}

async function writeSheets(page: Page, set: PuzzleSet, proved: boolean, folder: string): Promise<void> {
  const all = shippedSet(angles.id, set.id).map((entry, index) => {
    const puzzle = angles.parsePuzzle(entry.puzzle);
    return { title: [placeIn(set, index + 1).id, ...captions(t, puzzle.figure)].join('; '), puzzle };
  });
  for (let first = 0; first < all.length; first += PER_SHEET) {
    const sheet = { puzzles: all.slice(first, first + PER_SHEET), proved };
    const url = await page.evaluate((each) => contactPage.paintContactSheet(each), sheet);
    const file = join(folder, `${set.id}-${first + 1}${proved ? '-proved' : ''}.png`);
    writeFileSync(file, url.slice(url.indexOf(',') + 1), 'base64');
    console.log(file);
  }
}

const { parse, choose } = commandLine(USAGE);
const { positionals, values } = parse({
  allowPositionals: true,
  options: {
    proved: { type: 'boolean', default: false },
    out: { type: 'string', default: '.cache/contact-sheets' },
  },
});
const sets = choose(setsOf(angles), ({ id }) => id, positionals);
mkdirSync(values.out, { recursive: true });
const browser = await chromium.launch({ executablePath: await findChromium(), args: ['--disable-gpu'] });
try {
  const page = await browser.newPage();
  await loadPainter(page);
  for (const set of sets) await writeSheets(page, set, values.proved, values.out);
} finally {
  await browser.close();
}
