import { setImmediate } from 'node:timers/promises';
import { Cache } from '../../setup/command/cache.js';
import type { Find } from './games.js';
import { gradeOf } from './grade.js';
import { PROOF_EFFORT } from './proof.js';
import type * as Searches from './searches.js';
import { fingerprintsOf, sizeOf, type TacticEntry } from './sets.js';
import { MINING_STANDARDS, stockfishFor } from './stockfish.js';
import { pliesOf, type Subject } from './subject.js';

const MOST_GAMES = 100_000;
/** How many tactics a theme may have beyond its share. */
const LEEWAY = 20;

/** Plays game after game until the sets can be filled. A find is proved only once it is known to be wanted. */
export async function collect(
  { findsInGame, faultIn }: typeof Searches,
  subject: Subject,
  seed: number,
  tell: (kept: number, games: number) => void,
): Promise<TacticEntry[]> {
  const { game, shares } = subject;
  const wanted = sizeOf(game);
  const games = new Cache<Find[]>('tactics', `${game.id}-games`);
  const faults = new Cache<string | null>('tactics', `${game.id}-faults`);
  const stockfish = stockfishFor(subject);
  const kept: TacticEntry[] = [];
  const seen = new Set<string>();
  const hasRoom = (theme: string) =>
    kept.filter(({ puzzle }) => puzzle.themes.includes(theme)).length <
    (shares[theme] ?? 1) * kept.length + LEEWAY;

  async function consider({ draw, fen, moves, depth }: Find): Promise<void> {
    const line = pliesOf(game, game.parsePuzzle({ fen, moves, themes: [], grade: 0 })).slice(1);
    const puzzle = { fen, moves, themes: subject.themesOf(line), grade: gradeOf(subject, line, depth) };
    const fingerprints = fingerprintsOf(subject, { draw, puzzle }, line);
    if (
      puzzle.themes.length === 0 ||
      !puzzle.themes.every(hasRoom) ||
      fingerprints.some((each) => seen.has(each))
    )
      return;
    const fault = await faults.get(
      `${fen} ${moves}`,
      async () =>
        faultIn(subject, line, PROOF_EFFORT) ?? (await stockfish?.faultIn(line, MINING_STANDARDS)) ?? null,
    );
    if (fault) return;
    for (const each of fingerprints) seen.add(each);
    kept.push({ draw, puzzle });
  }

  try {
    for (let index = 0; kept.length < wanted; index++) {
      if (index === MOST_GAMES)
        throw new Error(`${MOST_GAMES} games gave ${kept.length} of ${wanted} ${game.id}.`);
      for (const find of await games.get(`${seed}/${index}`, () => findsInGame(subject, seed, index)))
        await consider(find);
      tell(kept.length, index + 1);
      // Without Stockfish nothing here waits, and the bar would never be drawn.
      await setImmediate();
    }
  } finally {
    stockfish?.close();
  }
  return kept.slice(0, wanted);
}
