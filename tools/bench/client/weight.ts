import type { Page } from 'playwright-core';
import { at } from '../../../engine/core/lists.js';
import { moverOf, type GameDefinition } from '../../../engine/turns/contract.js';
import { optionsFrom } from '../../../engine/turns/form-options.js';
import { levelsOf } from '../../../engine/turns/opponent.js';
import { openMatch } from '../../../engine/turns/referee.js';
import { gamesForTwo } from '../../../engine/turns/registry.js';
import type { Client } from '../../../host/testing/client.js';
import { addAndJoin, setUpAdmin } from '../../../host/testing/household.js';
import type { MatchSummary, Person } from '../../../host/wire/index.js';
import { WEIGHTS_FILE } from '../../build/chunks.js';
import { Relay, type Passage } from '../../e2e/testing/relay.js';
import type { Rig, Visit } from '../../e2e/testing/rig.js';
import { savedGame, savedOnce } from '../../e2e/testing/saves.js';

export const LOBBY_BUDGET = 120_000;
export const GAME_BUDGET = 260_000;
export const WEIGHTS_BUDGET = 250_000;

export type Member = Person & { readonly browser: Client };

export interface Line {
  readonly language: NonNullable<Visit['language']>;
  readonly gzipOnly: boolean;
}

export const bytesOf = (passages: readonly Passage[]): number =>
  passages.reduce((sum, { head, body }) => sum + head + body, 0);

export const isWeights = ({ path }: Passage): boolean => WEIGHTS_FILE.test(path);

/** Founds a household, and gives its admin, who has a match of every board game going. */
export async function livedInHome({ host }: Rig): Promise<Member> {
  const vera = await setUpAdmin(host);
  const { id, name, browser } = await addAndJoin(host, vera.browser, 'Ilya');
  for (const game of gamesForTwo) {
    const terms = { game: game.id, options: optionsFrom(game), opponent: { id, name } };
    const { body } = await vera.browser.post<MatchSummary>('/matches', terms);
    if (body.error) throw new Error(body.error);
    await browser.post(`/matches/${body.id}/accept`);
  }
  return vera;
}

/** A new game in which the strongest computer is to move, so that opening it fetches the worker too. */
export function computerToMove(member: Member, game: GameDefinition): string {
  const { options, seed, state } = openMatch(game, optionsFrom(game), 1, 0);
  const levels = levelsOf(game.id);
  const computer = { seat: moverOf(state), level: at(levels, levels.length - 1), version: 0 };
  return savedGame(member, game.id, { options, seed, moves: [] }, computer);
}

/** Icons and the manifest count, whether or not this browser cared for them. */
async function fetchLinked(page: Page, seen: readonly Passage[]): Promise<void> {
  await page.evaluate(
    async (paths) => {
      const links = document.querySelectorAll<HTMLLinkElement>('link[rel$="icon"], link[rel="manifest"]');
      const missed = [...links].filter(
        ({ href }) => href.startsWith('http') && !paths.includes(new URL(href).pathname),
      );
      await Promise.all(missed.map(async ({ href }) => (await fetch(href)).blob()));
    },
    seen.map(({ path }) => path),
  );
}

async function lobbyOf(page: Page, relay: Relay): Promise<Passage[]> {
  await page.locator('.ladder').last().scrollIntoViewIfNeeded();
  await page.evaluate(async () => void (await document.fonts.ready));
  const asked = await relay.drain();
  await fetchLinked(page, asked);
  return [...asked, ...(await relay.drain(50))];
}

/** What a phone with an empty cache is sent for the lobby, and then for one game up to the computer's move, with Master's weights apart. */
export async function weigh(rig: Rig, member: Member, game: GameDefinition, { language, gzipOnly }: Line) {
  await member.browser.send('PATCH', `/api/household/members/${member.id}`, { lang: language });
  const relay = await Relay.start(rig.host.origin, { gzipOnly });
  try {
    const script = computerToMove(member, game);
    const path = `${relay.origin}/games/`;
    const page = await rig.visit({ path, signedIn: member.browser, screen: 'phone', language, script });
    const lobby = await lobbyOf(page, relay);
    await page.locator(`[data-game="${game.id}"] a.primary`).tap();
    await page.locator('[data-target]').first().waitFor({ state: 'attached' });
    await savedOnce(page, game.id, ({ moves }) => moves.length > 0);
    const sent = await relay.drain();
    await page.context().close();
    return { lobby, opened: sent.filter((each) => !isWeights(each)), weights: sent.filter(isWeights) };
  } finally {
    relay.stop();
  }
}

/** What the service worker fetches after the lobby, and how long after the lobby's last answer it begins. */
export async function weighPrecache(rig: Rig, member: Member) {
  const relay = await Relay.start(rig.host.origin);
  try {
    const page = await rig.visit({ path: `${relay.origin}/games/`, signedIn: member.browser, offline: true });
    await page.evaluate(async () => void (await navigator.serviceWorker.ready));
    const passages = await relay.drain();
    await page.context().close();
    const first = passages.findIndex(({ path }) => path.endsWith('/service-worker.js'));
    return { passages: passages.slice(first), idleMs: at(passages, first).at - at(passages, first - 1).at };
  } finally {
    relay.stop();
  }
}
