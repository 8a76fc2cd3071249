// Makes contact sheets of every turn game, in play and at its result, on every screen, in light and dark.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { at } from '../../../engine/core/lists.js';
import type { GameDefinition } from '../../../engine/turns/contract.js';
import { turnGames } from '../../../engine/turns/registry.js';
import { MOST_SEATS, seatCount } from '../../../engine/turns/seats.js';
import { optionSetsOf } from '../../../engine/turns/testing/random-play.js';
import { readGame } from '../../../engine/turns/testing/recordings.js';
import { commandLine, valued } from '../../setup/command/line.js';
import { ensureBuilt } from '../../setup/outputs.js';
import { root } from '../../setup/process.js';
import { LANGUAGES, Rig, SCREENS, type Screen } from '../testing/rig.js';
import { signUp } from './family.js';
import { inspect } from './inspect.js';
import { settle, type Seen } from './look.js';
import { RandomMatch } from './random-match.js';
import { writeSheet } from './sheet.js';

const FOLDER = join(root, '.cache/tables');
const OPENING_MOVES = 24;

const { parse, choose } = commandLine(
  'Usage: npm run verify -- tables [game...] [--screen NAME]... [--language CODE]',
);
const { values, positionals } = parse({
  options: { screen: { type: 'string', multiple: true }, language: valued('en') },
  allowPositionals: true,
});
const games = choose(turnGames, ({ id }) => id, positionals);
const screens = choose(Object.keys(SCREENS) as Screen[], String, values.screen);
const language = at(choose(LANGUAGES, String, [values.language]), 0);

/** The smallest table, and the largest. */
function tableSizes(game: GameDefinition): Set<number> {
  const sizes = optionSetsOf(game).map(seatCount);
  return new Set([Math.min(...sizes), Math.max(...sizes)]);
}

async function lookAt(rig: Rig, match: RandomMatch, awaited: string, seen: Seen): Promise<void> {
  const page = await rig.visit({ path: match.path, signedIn: at(match.people, 0).api, language });
  for (const selector of ['.stage canvas', awaited]) await page.locator(selector).waitFor();
  await page.locator('.toast').waitFor({ state: 'detached' });
  for (const screen of screens) {
    await page.setViewportSize(SCREENS[screen].viewport);
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      await settle(page);
      seen.shots.push({ screen, jpeg: await page.screenshot({ type: 'jpeg', quality: 85 }) });
    }
    seen.faults.push(...(await inspect(page, 'touch')).map((fault) => `${screen}: ${fault}`));
  }
  seen.faults.push(...(await rig.leave()));
}

ensureBuilt();
mkdirSync(FOLDER, { recursive: true });
const rig = await Rig.start({ env: {} });
try {
  const members = await signUp(rig.host, language, MOST_SEATS);
  for (const game of games) {
    for (const seats of tableSizes(game)) {
      const seen: Seen = { shots: [], faults: [] };
      const match = await RandomMatch.start(game, members.slice(0, seats));
      await match.play(Math.min(OPENING_MOVES, Math.floor(readGame(game).plies.length / 3)));
      await match.post(1, 'messages', { text: 'Nice one', phrase: 'niceOne' });
      await lookAt(rig, match, '.table', seen);
      await match.play();
      await lookAt(rig, match, '.result', seen);
      await writeSheet(rig.browser, seen.shots, join(FOLDER, `${game.id}-${seats}-${language}.jpg`));
      const faults = [...new Set(seen.faults)];
      console.log([`${faults.length > 0 ? '✗' : '✓'} ${game.id} for ${seats}`, ...faults].join('\n    '));
      if (faults.length > 0) process.exitCode = 1;
    }
  }
} finally {
  await rig.stop();
}
console.log(`The contact sheets are in ${FOLDER}.`);
