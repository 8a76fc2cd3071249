import { at, range, sum } from '../../../engine/core/lists.js';
import { shuffled, type Random } from '../../../engine/core/random.js';
import { DAILY, DAILY_COUNT, setsOf, type SetEntry } from '../../../engine/puzzles/sets.js';
import type { StoredTactic, TacticsGame } from '../../../engine/puzzles/tactics/rules.js';
import type { Ply, Subject } from './subject.js';

export interface TacticEntry extends SetEntry {
  readonly puzzle: StoredTactic;
}

/** Dailies come from this stretch of all the grades, which lies about their level. */
const DAILY_FROM = 0.2;
const DAILY_TO = 0.85;

export const sizeOf = (game: TacticsGame): number => sum(setsOf(game).map(({ count }) => count));

/** Tactics that share any of these are one to a player: the position, the moves, or in one game the last square. */
export function fingerprintsOf(
  { fenOf }: Subject,
  { draw: [game], puzzle: { moves } }: TacticEntry,
  line: readonly Ply[],
): string[] {
  const [position = ''] = fenOf(at(line, 0).before).split(' ');
  return [position, moves, `${game} ${moves.slice(-2)}`];
}

/** Cuts as many tactics as the game's sets hold into its levels, easiest first, and its dailies, in no order. */
export function intoSets(
  game: TacticsGame,
  entries: readonly TacticEntry[],
  random: Random,
): Map<string, TacticEntry[]> {
  const graded = [...entries].sort((first, second) => first.puzzle.grade - second.puzzle.grade);
  const step = Math.max(1, ((DAILY_TO - DAILY_FROM) * graded.length) / DAILY_COUNT);
  const first = Math.floor(DAILY_FROM * graded.length);
  const dailies = range(DAILY_COUNT).map((day) => at(graded, first + Math.floor(day * step)));
  const rest = graded.filter((entry) => !dailies.includes(entry));
  const levels = game.levels.map(({ id, count }, index): [string, TacticEntry[]] => {
    const start = sum(game.levels.slice(0, index).map((level) => level.count));
    return [id, rest.slice(start, start + count)];
  });
  return new Map([...levels, [DAILY, shuffled(random, dailies)]]);
}
