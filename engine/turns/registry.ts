import type { AwardLists } from '../core/award.js';
import { RuleError } from '../core/rule-error.js';
import type { Challenge } from './challenge.js';
import type { GameDefinition } from './contract.js';
import { hasPart, loadPart, manifests } from './games.js';
import type { GameParts } from './manifest.js';
import { FEWEST_SEATS } from './seats.js';
import type { Victory } from './victory.js';

// Every game's rules at once, for the host and the tools. A page loads only its own, through `games.ts`.

async function loadAll<Part extends keyof GameParts>(part: Part): Promise<Map<string, GameParts[Part]>> {
  const loaded = new Map<string, GameParts[Part]>();
  for (const { id } of manifests) if (hasPart(id, part)) loaded.set(id, await loadPart(id, part));
  return loaded;
}

export const turnGames: readonly GameDefinition[] = [...(await loadAll('rules')).values()];
export const turnAwards: AwardLists<Victory> = Object.fromEntries(await loadAll('awards'));
export const challenges: readonly Challenge[] = [...(await loadAll('challenge')).values()];

export const gamesWith = (part: keyof GameParts): GameDefinition[] =>
  turnGames.filter(({ id }) => hasPart(id, part));

/** The games that two can play. */
export const gamesForTwo: readonly GameDefinition[] = turnGames.filter((game) =>
  manifests.some(({ id, seats }) => id === game.id && seats.fewest === FEWEST_SEATS),
);

export const findTurnGame = (id: string): GameDefinition | undefined =>
  turnGames.find((game) => game.id === id);

/** The game that outside data names. */
export function requireGame(id: string): GameDefinition {
  const game = findTurnGame(id);
  if (!game) throw new RuleError('unknown-game', 'There is no such turn game.');
  return game;
}

export const findChallenge = (game: string): Challenge | undefined =>
  challenges.find((challenge) => challenge.game === game);
