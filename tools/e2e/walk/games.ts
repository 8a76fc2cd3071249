import type { Page } from 'playwright-core';
import { turnOf } from '../../../engine/turns/contract.js';
import { hasPart } from '../../../engine/turns/games.js';
import { requireGame } from '../../../engine/turns/registry.js';
import { restoreMatch } from '../../../engine/turns/replay.js';
import { movesIn, readGame } from '../../../engine/turns/testing/recordings.js';
import type { SceneManifest } from '../../../scenes/manifest.js';
import { games } from '../../../scenes/registry.js';
import { target } from '../testing/play.js';
import { savedGame } from '../testing/saves.js';
import type { Family } from './family.js';
import type { Hand } from './hands.js';
import { through, type Stop } from './stop.js';

const ENABLED = '[data-target][aria-disabled="false"]';
const DUE = '.table-status[data-due="true"]';
const MOST_PRESSES = 25;
const OPENING_PLIES = 16;

export const playButton = (game: string): string => `[data-game="${game}"] a.primary`;

/** The recorded game, cut where it is the person's turn. */
export function gameUnderWay({ admin }: Family, id: string): string {
  const game = requireGame(id);
  const { options, seed, plies } = readGame(game);
  const cutAt = (length: number) => ({ options, seed, ...movesIn(plies.slice(0, length)) });
  let length = OPENING_PLIES;
  while (turnOf(restoreMatch(game, cutAt(length)).state) !== 0) length++;
  return savedGame(admin, id, cutAt(length), { seat: 1, level: 'easy', version: 0 });
}

/** Nearest to the cursor first. */
const enabledTargets = (page: Page): Promise<string[]> =>
  page.locator(ENABLED).evaluateAll((all) => {
    const from = document.querySelector('[data-target][tabindex="0"]')?.getBoundingClientRect();
    const away = (element: Element) => {
      const { x, y } = element.getBoundingClientRect();
      return Math.hypot(x - (from?.x ?? 0), y - (from?.y ?? 0));
    };
    return all.sort((a, b) => away(a) - away(b)).map(({ dataset }) => dataset.target ?? '');
  });

/** Knows no game: it presses targets, those that have just lit up first, until what `progress` reads has changed. */
async function pressUntil(page: Page, hand: Hand, progress: () => Promise<unknown>): Promise<void> {
  await page.locator(ENABLED).first().waitFor({ state: 'attached' });
  const before = await progress();
  const pressed = new Set<string>();
  let lit = new Set<string>();
  while ((await progress()) === before) {
    const untried = (await enabledTargets(page)).filter((id) => !pressed.has(id));
    const next = untried.find((id) => !lit.has(id)) ?? untried[0];
    if (next === undefined || pressed.size === MOST_PRESSES) {
      throw new Error(`Nothing came of pressing ${[...pressed].join(' ')}.`);
    }
    lit = new Set(untried);
    pressed.add(next);
    await hand.press(target(page, next));
  }
}

async function makeMove(page: Page, hand: Hand): Promise<void> {
  const finished = page.locator('[data-phase="finished"]');
  if (await finished.count()) await through('.result .primary', '[data-phase="playing"]')(page, hand);
  await page.locator(DUE).waitFor();
  await pressUntil(page, hand, () => page.locator('.table-comms .comms').textContent());
  await page.locator(DUE).or(page.locator('.result')).first().waitFor();
}

const labelsOf = (page: Page): Promise<string> =>
  page.locator('[data-target]').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel).join());

async function keepRunning(page: Page, hand: Hand): Promise<void> {
  if (await page.locator('[data-mode="playing"][data-paused="false"]').count()) return;
  const paused = await page.locator('[data-mode="playing"]').count();
  const over = await page.locator('[data-mode="over"]').count();
  const again = page
    .locator(over ? 'dialog .primary' : `[data-target^="${paused ? 'pause' : 'start-'}"]`)
    .first();
  await again.waitFor({ state: 'attached' });
  await hand.press(again);
  await page.locator('[data-mode="playing"][data-paused="false"]').waitFor();
}

const PLAY: Readonly<Record<SceneManifest['kind'], Stop['play']>> = {
  turns: makeMove,
  puzzle: (page, hand) => pressUntil(page, hand, () => labelsOf(page)),
  async arcade(page, hand) {
    await keepRunning(page, hand);
    await hand.act(page);
  },
};

// The tactics of the rule sets have one tile between them, and the same page as those of chess.
const tiled = games.filter((entry) => !('rules' in entry));

export const gameStops: readonly Stop[] = tiled.map(({ id, kind }): Stop => {
  // A game for people only opens on its invitation.
  if (kind === 'turns' && !hasPart(id, 'computer'))
    return { name: id, arrive: through(playButton(id), '.game-form') };
  return {
    name: id,
    visit: (family) => (kind === 'turns' ? { script: gameUnderWay(family, id) } : {}),
    arrive: through(playButton(id), '[data-target]'),
    play: PLAY[kind],
  };
});
