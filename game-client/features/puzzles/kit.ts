import type { PuzzleGame } from '../../../engine/puzzles/contract.js';
import { puzzleAt, type PuzzlePlace, type SetEntry } from '../../../engine/puzzles/sets.js';
import type { PuzzleManifest } from '../../../scenes/manifest.js';
import type { PuzzleLook } from '../../../scenes/puzzles/look.js';
import type { Words } from '../../../scenes/stage/services.js';
import { ApiError } from '../../platform/net/api.js';
import { withPatience } from '../../platform/net/patience.js';
import { reloadIfStale } from '../../platform/net/upgrade.js';
import { loadWords, wordsIn } from '../../platform/words/words.js';
import { daily } from './daily.js';
import { ProgressStore } from './progress-store.js';

/** Everything that the page knows of one puzzle game. */
export interface Kit {
  readonly game: PuzzleGame;
  readonly look: PuzzleLook;
  /** The game's own words come first, so it can reword anything that the page says. */
  readonly t: Words;
  readonly store: ProgressStore;
}

export async function loadKit({ id, load }: PuzzleManifest): Promise<Kit> {
  const store = new ProgressStore(id);
  const news = withPatience(Promise.all([store.host.refresh(), daily.refresh()]));
  const [{ look }] = await Promise.all([load(), loadWords(id), news]);
  return { game: look.game, look, t: wordsIn(id, 'puzzles'), store };
}

// Fetched and not imported, since a browser never tries a failed import again.
const setUrls = import.meta.glob<string>('../../../assets/puzzles/*/*.json', {
  query: '?url',
  import: 'default',
  eager: true,
});
const loadedSets = new Map<string, SetEntry[]>();

async function fetchSet(url: string): Promise<SetEntry[]> {
  const response = await fetch(url).catch(() => null);
  if (response?.status === 404) return reloadIfStale(new Error(`${url} is gone.`));
  if (!response?.ok) throw new ApiError(response?.status ?? 0);
  return (await response.json()) as SetEntry[];
}

export async function loadPuzzle(game: PuzzleGame, place: PuzzlePlace): Promise<unknown> {
  const url = setUrls[`../../../assets/puzzles/${game.id}/${place.set.id}.json`];
  if (!url) throw new Error(`There is no set ${place.set.id} for ${game.id}.`);
  const entries = loadedSets.get(url) ?? (await fetchSet(url));
  loadedSets.set(url, entries);
  return puzzleAt(game, entries, place);
}
