import { findSolve } from '../../../engine/puzzles/progress.js';
import { levelSet, puzzleAt, type PuzzlePlace } from '../../../engine/puzzles/sets.js';
import type { TacticsGame } from '../../../engine/puzzles/tactics/rules.js';
import type { TacticsManifest } from '../../../scenes/manifest.js';
import { findGame } from '../../../scenes/registry.js';
import type { HelpPage } from '../../../scenes/stage/help.js';
import { wordsIn } from '../../platform/words/words.js';
import { loadKit, type Kit as BoardKit } from '../../shell/table-screen/kit.js';
import { lastOpened, type PuzzleAddress } from '../puzzles/addresses.js';
import { loadProgress, loadSet, type Kit } from '../puzzles/kit.js';
import { MistakeStore } from '../puzzles/mistake-store.js';
import { placesOf, suitedAmong, unsolvedAmong } from './series.js';

export interface TacticsKit extends Kit<TacticsGame> {
  readonly board: BoardKit;
  readonly help: readonly HelpPage[];
  readonly mistakes: MistakeStore;
}

/** An unsolved puzzle that suits the rating, or any that does once all are solved. */
function suited({ game, store }: Pick<TacticsKit, 'game' | 'store'>, inHand?: PuzzlePlace): PuzzleAddress {
  const progress = store.progress.peek();
  const all = game.levels.flatMap(placesOf).filter(({ id }) => id !== inHand?.id);
  const unsolved = unsolvedAmong(progress, all);
  return { place: suitedAmong(unsolved.length > 0 ? unsolved : all, progress.rating, Math.random) };
}

export async function loadTacticsKit(entry: TacticsManifest): Promise<TacticsKit> {
  const turns = findGame(entry.board);
  if (turns?.kind !== 'turns') throw new Error(`There is no board ${entry.board}.`);
  const [{ look }, store, board] = await Promise.all([entry.load(), loadProgress(entry.id), loadKit(turns)]);
  const { game } = look;
  // Not spread, which would draw every picture at once.
  const rules = board.look.help(game.options).map((page) => Object.assign(page, { words: turns.id }));
  return {
    ...{ game, store, board },
    t: wordsIn(entry.id, 'tactics', 'puzzles'),
    help: [...look.help, ...rules],
    mistakes: new MistakeStore(turns.id),
    resume() {
      const last = lastOpened(game);
      return last && !findSolve(store.progress.peek(), last.place.id) ? last : suited({ game, store });
    },
  };
}

/** The puzzles of each theme that has any. It fetches every level's set. */
export async function loadThemes(game: TacticsGame): Promise<Map<string, PuzzlePlace[]>> {
  const levels = game.levels.map(async (level) => {
    const entries = await loadSet(game, levelSet(level));
    return placesOf(level).map((place) => ({ place, themes: puzzleAt(game, entries, place).themes }));
  });
  const all = (await Promise.all(levels)).flat();
  const placesWith = (theme: string) =>
    all.flatMap(({ place, themes }) => (themes.some((each) => each === theme) ? [place] : []));
  const themes = game.themes.map((theme): [string, PuzzlePlace[]] => [theme, placesWith(theme)]);
  return new Map(themes.filter(([, places]) => places.length > 0));
}

/** The next puzzle of a theme or a level. Without either, or once that is solved, any that suits the rating. */
export async function nextIn(kit: TacticsKit, series?: string, inHand?: PuzzlePlace): Promise<PuzzleAddress> {
  if (series === undefined) return suited(kit, inHand);
  const level = kit.game.levels.find(({ id }) => id === series);
  const places = level ? placesOf(level) : ((await loadThemes(kit.game)).get(series) ?? []);
  const progress = kit.store.progress.peek();
  const unsolved = unsolvedAmong(progress, places).filter(({ id }) => id !== inHand?.id);
  // Someone who picks a finished series wants to see it again.
  const left = unsolved.length > 0 || inHand ? unsolved : places;
  return left.length > 0
    ? { place: suitedAmong(left, progress.rating, Math.random), series }
    : suited(kit, inHand);
}

/** The address may name anything. */
export function seriesName({ game, t }: TacticsKit, series: string | undefined): string {
  if (game.levels.some(({ id }) => id === series)) return t(`levels.${series}.name`);
  return t(game.themes.some((theme) => theme === series) ? `themes.${series}.name` : 'suited.name');
}
