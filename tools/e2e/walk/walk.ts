// Visits every game and page on every screen, reports the faults that a program can see, and makes contact sheets.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES, Rig } from '../testing/rig.js';
import { commandLine } from '../../setup/command/line.js';
import { root } from '../../setup/process.js';
import { ensureBuilt } from '../../setup/outputs.js';
import { Family } from './family.js';
import { HANDS } from './hands.js';
import { lookAt, type Seen } from './look.js';
import { writeSheet } from './sheet.js';
import { STOPS } from './stops.js';

const FOLDER = join(root, '.cache/walk');

const { parse, choose } = commandLine(
  'Usage: npm run verify -- walk [stop...] [--language CODE]... [--hand NAME]...',
);
const { values, positionals } = parse({
  options: { language: { type: 'string', multiple: true }, hand: { type: 'string', multiple: true } },
  allowPositionals: true,
});

const stops = choose(STOPS, ({ name }) => name, positionals);
const hands = choose(HANDS, ({ name }) => name, values.hand);
ensureBuilt();
mkdirSync(FOLDER, { recursive: true });
for (const language of choose(LANGUAGES, String, values.language)) {
  const rig = await Rig.start({ env: {} });
  try {
    const walk = { rig, language, family: await Family.found(rig.host, language) };
    for (const stop of stops) {
      const seen: Seen[] = [];
      for (const hand of hands)
        if (hand.name !== 'touch' || !stop.isForBigScreens) seen.push(await lookAt(walk, stop, hand));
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
