// Visits every game and page on every screen, reports the faults that a program can see, and makes contact sheets.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { LANGUAGES, Rig } from '../browser/testing/rig.js';
import { root } from '../setup/process.js';
import { Family } from './family.js';
import { gameStops } from './games.js';
import { HANDS } from './hands.js';
import { lookAt, type Seen } from './look.js';
import { pageStops } from './pages.js';
import { writeSheet } from './sheet.js';

const STOPS = [...gameStops, ...pageStops];
const FOLDER = join(root, '.cache/walk');

const { values, positionals } = parseArgs({
  options: { language: { type: 'string', multiple: true }, hand: { type: 'string', multiple: true } },
  allowPositionals: true,
});

/** Those that were asked for, or else all. */
function chosen<T>(all: readonly T[], nameOf: (each: T) => string, names: readonly string[] = []): T[] {
  const unknown = names.find((name) => !all.map(nameOf).includes(name));
  if (unknown !== undefined) {
    console.error(`"${unknown}" is not one of ${all.map(nameOf).join(', ')}.`);
    console.error('Usage: npm run walk -- [stop...] [--language CODE]... [--hand NAME]...');
    process.exit(2);
  }
  return all.filter((each) => names.length === 0 || names.includes(nameOf(each)));
}

const stops = chosen(STOPS, ({ name }) => name, positionals);
const hands = chosen(HANDS, ({ name }) => name, values.hand);
mkdirSync(FOLDER, { recursive: true });
for (const language of chosen(LANGUAGES, String, values.language)) {
  const rig = await Rig.start({ env: {} });
  try {
    const walk = { rig, language, family: await Family.found(rig.host, language) };
    for (const stop of stops) {
      const seen: Seen[] = [];
      for (const hand of hands) seen.push(await lookAt(walk, stop, hand));
      const [shots, faults] = [seen.flatMap(({ shots }) => shots), seen.flatMap(({ faults }) => faults)];
      await writeSheet(rig.browser, shots, join(FOLDER, `${stop.name}-${language}.jpg`));
      console.log([`${faults.length > 0 ? '✗' : '✓'} ${stop.name}, ${language}`, ...faults].join('\n    '));
      if (faults.length > 0) process.exitCode = 1;
    }
  } finally {
    await rig.stop();
  }
}
console.log(`The contact sheets are in ${FOLDER}.`);
