import { hasPart, manifests } from '../../../engine/turns/games.js';
import { FEWEST_SEATS, MOST_SEATS } from '../../../engine/turns/seats.js';
import type { SceneManifest } from '../../../scenes/manifest.js';

type Game = Pick<SceneManifest, 'id' | 'kind'>;

export function seatsFor({ id, kind }: Game): { fewest: number; most: number } {
  if (kind === 'arcade') return { fewest: FEWEST_SEATS, most: MOST_SEATS };
  return manifests.find((manifest) => manifest.id === id)?.seats ?? { fewest: 1, most: 1 };
}

/** One person is enough where computers can take the other seats. */
export const peopleNeededFor = (game: Game): number =>
  hasPart(game.id, 'computer') ? 1 : seatsFor(game).fewest;

/** Whoever picks plays, unless they only watch, and then those who have waited longest. */
export function suggestedPeople(game: Game, queue: readonly string[], pickerId: string | null): string[] {
  const picker = queue.filter((id) => id === pickerId);
  return [...new Set([...picker, ...queue])].slice(0, seatsFor(game).most);
}

/** Takes someone out or puts them in. At a full table, the one who was chosen longest ago makes way. */
export const toggled = (game: Game, people: readonly string[], id: string): string[] =>
  people.includes(id) ? people.filter((each) => each !== id) : [...people, id].slice(-seatsFor(game).most);
