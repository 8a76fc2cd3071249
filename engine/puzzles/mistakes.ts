import { at } from '../core/lists.js';
import { asList, asObject, malformed } from '../core/parse.js';
import { digestOf } from '../shelf/trail.js';
import { moverOf, type GameDefinition, type Seat } from '../turns/contract.js';
import type { Match } from '../turns/match.js';
import { restoreMatch } from '../turns/replay.js';
import type { Review } from '../turns/review.js';
import { playStep } from '../turns/step.js';

/** Of one member in one game. The oldest make room. */
export const MOST_OPEN = 60;
export const MOST_SOLVED = 1000;
/** The worst of one review. */
export const MOST_FROM_A_GAME = 6;
/** A mistake that comes later in a game is not kept. */
export const MOST_PLIES = 400;

/** A position from a member's own game, in which they are to find a better move than they played. */
export interface Mistake {
  readonly id: string;
  readonly options: object;
  /** The game up to the position. */
  readonly moves: readonly object[];
  readonly played: object;
  readonly better: object;
}

export interface MistakeList {
  /** Newest first. */
  readonly open: readonly Mistake[];
  /** Their ids, newest first, so that reviewing a game again does not bring them back. */
  readonly solved: readonly string[];
}

export interface MistakeNews {
  readonly found: readonly Mistake[];
  readonly solved: readonly string[];
}

export const NO_MISTAKES: MistakeList = { open: [], solved: [] };

/** Hearing the same news twice changes nothing. The host and the device both run this. */
export function withNews(list: MistakeList, news: MistakeNews): MistakeList {
  const solved = [...new Set([...news.solved.filter((id) => !list.solved.includes(id)), ...list.solved])];
  const known = new Set(list.open.map(({ id }) => id));
  const found = new Map(news.found.flatMap((each) => (known.has(each.id) ? [] : [[each.id, each] as const])));
  const open = [...found.values(), ...list.open].filter(({ id }) => !solved.includes(id));
  return { open: open.slice(0, MOST_OPEN), solved: solved.slice(0, MOST_SOLVED) };
}

/** The worst mistakes that one seat made, in the order of the game. */
export function mistakesIn(
  { options, plies }: Match,
  { slips }: Pick<Review, 'slips'>,
  seat: Seat,
): Mistake[] {
  const moves = plies.map(({ move }) => move);
  const gameId = digestOf(JSON.stringify([options, moves]));
  return slips
    .filter(({ by, turning, ply }) => by === seat && turning && ply <= MOST_PLIES)
    .sort((first, second) => second.loss - first.loss)
    .slice(0, MOST_FROM_A_GAME)
    .sort((first, second) => first.ply - second.ply)
    .map(({ ply, better }) => ({
      id: `${gameId}-${ply}`,
      options,
      moves: moves.slice(0, ply),
      played: at(moves, ply),
      better,
    }));
}

/** Keeps only known fields. Throws a `RuleError` that names the fault unless every move is legal. */
export function parseMistake(game: GameDefinition, raw: unknown): Mistake {
  const { id, options, moves, played, better } = asObject(raw, 'A mistake');
  if (typeof id !== 'string') throw malformed('A mistake must have an id.');
  const mistake = {
    id,
    options: game.parseOptions(options),
    moves: asList(moves, 'The moves', 0, MOST_PLIES).map((move) => game.parseMove(move)),
    played: game.parseMove(played),
    better: game.parseMove(better),
  };
  if (JSON.stringify(mistake.played) === JSON.stringify(mistake.better))
    throw malformed('The better move must differ from the one that was played.');
  const { state } = restoreMatch(game, { options: mistake.options, seed: 0, moves: mistake.moves });
  for (const move of [mistake.played, mistake.better])
    playStep(game, state, { seat: moverOf(state), move, seed: 0, ply: mistake.moves.length });
  return mistake;
}
