import type { PuzzleGame } from '../../../engine/puzzles/contract.js';
import { puzzleAt, type PuzzlePlace, type PuzzleSet, type SetEntry } from '../../../engine/puzzles/sets.js';
import type { PuzzleManifest } from '../../../scenes/manifest.js';
import type { PuzzleLook } from '../../../scenes/puzzles/look.js';
import type { Words } from '../../../scenes/stage/services.js';
import { ApiError } from '../../platform/net/api.js';
import { withPatience } from '../../platform/net/patience.js';
import { reloadIfStale } from '../../platform/net/upgrade.js';
import { loadWords, wordsIn } from '../../platform/words/words.js';
import { fetchSaves } from '../../shell/shelf/save-address.js';
import { resumeLevels, type PuzzleAddress } from './addresses.js';
import { daily } from './daily.js';
import { ProgressStore } from './progress-store.js';

/** Everything that the page knows of one puzzle game. */
export interface Kit<Game extends PuzzleGame = PuzzleGame> {
  readonly game: Game;
  /** The game's own words come first, so it can reword anything that the page says. */
  readonly t: Words;
  readonly store: ProgressStore;
  /** Where the member goes on, when no puzzle is named. */
  resume(this: void): PuzzleAddress;
}

/** Of a puzzle with a sheet of its own. */
export interface SheetKit extends Kit {
  readonly look: PuzzleLook;
}

/** The member's progress, once the host has had a moment to tell of it, of the day and of the shelf. */
export async function loadProgress(id: string): Promise<ProgressStore> {
  const store = new ProgressStore(id);
  const news = withPatience(Promise.all([store.host.refresh(), daily.refresh()]));
  await Promise.all([news, loadWords(id, 'shelf'), fetchSaves()]);
  return store;
}

export async function loadKit({ id, load }: PuzzleManifest): Promise<SheetKit> {
  const [{ look }, store] = await Promise.all([load(), loadProgress(id)]);
  const resume = () => resumeLevels(look.game, store.progress.peek());
  return { game: look.game, look, t: wordsIn(id, 'puzzles'), store, resume };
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

export async function loadSet(game: PuzzleGame, { id }: PuzzleSet): Promise<SetEntry[]> {
  const url = setUrls[`../../../assets/puzzles/${game.id}/${id}.json`];
  if (!url) throw new Error(`There is no set ${id} for ${game.id}.`);
  const entries = loadedSets.get(url) ?? (await fetchSet(url));
  loadedSets.set(url, entries);
  return entries;
}

export const loadPuzzle = async (game: PuzzleGame, place: PuzzlePlace): Promise<unknown> =>
  puzzleAt(game, await loadSet(game, place.set), place);
