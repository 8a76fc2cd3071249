import { knownRuns } from '../../engine/arcade/testing/runs.js';
import { pick, roll, type Random } from '../../engine/core/random.js';
import { angles } from '../../engine/puzzles/angles/rules.js';
import { provedWork } from '../../engine/puzzles/angles/testing/problems.js';
import type { PuzzleGame } from '../../engine/puzzles/contract.js';
import { crossmath } from '../../engine/puzzles/crossmath/rules.js';
import { solvedTiles } from '../../engine/puzzles/crossmath/testing/answers.js';
import { checkersTactics } from '../../engine/puzzles/tactics/checkers.js';
import { chessTactics } from '../../engine/puzzles/tactics/chess.js';
import { shippedPuzzle } from '../../engine/puzzles/testing/shipped.js';
import { moverOf, turnOf, type GameDefinition, type Position } from '../../engine/turns/contract.js';
import { fairStartsFor } from '../../engine/turns/odds.js';
import { seatsOf } from '../../engine/turns/seats.js';
import { playStep } from '../../engine/turns/step.js';
import { anyLegalMove, moversView, optionSetsOf } from '../../engine/turns/testing/random-play.js';
import type { ArcadeReport, RecordRequest } from '../wire/index.js';

// Valid input of every kind, drawn at random.

export const anyKey = (random: Random): string => `key-${roll(random, 1e8, 1e9)}`;

export function anyOptions(game: GameDefinition, random: Random, seats?: number): object {
  const fitting = optionSetsOf(game).filter((set) => seats === undefined || seatsOf(set).length === seats);
  const options = pick(random, fitting);
  const odds = fairStartsFor(game.fairStarts ?? [], options);
  if (odds.length === 0 || random() < 0.7) return options;
  return game.parseOptions({ ...options, start: { odds: pick(random, odds), helped: roll(random, 0, 1) } });
}

export interface Opening {
  options: object;
  seed: number;
  moves: object[];
  state: Position;
}

/** A game that has gone on for at most `most` moves, and is not over. */
export function anyOpening(
  game: GameDefinition,
  random: Random,
  most = 30,
  seed = roll(random, 0, 999),
): Opening {
  const options = anyOptions(game, random);
  const opening: Opening = { options, seed, moves: [], state: game.createGame(options, seed) };
  for (let left = roll(random, 0, most); left > 0; left--) {
    const move = anyLegalMove(game, moversView(game, opening.state), random);
    const next = playStep(game, opening.state, {
      seat: moverOf(opening.state),
      move,
      seed,
      ply: opening.moves.length,
    }).state;
    if (turnOf(next) === null) break;
    opening.moves.push(move);
    opening.state = next;
  }
  return opening;
}

export function anyRecord(game: GameDefinition, random: Random): RecordRequest {
  const { options, seed, moves } = anyOpening(game, random);
  const computer = { seat: seatsOf(options).slice(1), level: 'easy', version: roll(random, 1, 3) } as const;
  return {
    ...{ key: anyKey(random), game: game.id, options, seed, moves, moveTimes: moves.map(() => 1000) },
    ...(random() < 0.5 ? { mode: 'local' } : { mode: 'computer', computer }),
    ending: { reason: 'resigned', seat: random() < 0.5 ? 0 : 1 },
    assisted: false,
    finishedAt: '2026-03-04T05:06:07Z',
  };
}

export function anyRun(random: Random): ArcadeReport {
  const { game, recording } = pick(random, knownRuns);
  return {
    ...recording,
    game: game.id,
    key: anyKey(random),
    seed: roll(random, 0, 2 ** 32 - 1),
    log: recording.log.slice(0, roll(random, 0, 12)),
  };
}

export interface Solved {
  id: string;
  puzzle: unknown;
  work: unknown;
}

const SOLVERS: Readonly<Record<string, (id: string) => unknown>> = {
  [crossmath.id]: solvedTiles,
  [angles.id]: (id) => provedWork(shippedPuzzle(angles, id)),
  ...Object.fromEntries(
    [chessTactics, ...Object.values(checkersTactics)].map((game) => [
      game.id,
      (id: string) => ({ moves: shippedPuzzle(game, id).line }),
    ]),
  ),
};
const solved = new Map<string, Solved>();

/** One of the first puzzles of a level, with the work that solves it. */
export function anySolved(game: PuzzleGame, random: Random): Solved {
  const level = pick(random, game.levels);
  const id = `${level.id}-${roll(random, 1, Math.min(3, level.count))}`;
  const solve = SOLVERS[game.id];
  if (!solve) throw new Error(`Nothing here solves ${game.id}.`);
  const found = solved.get(game.id + id) ?? { id, puzzle: shippedPuzzle(game, id), work: solve(id) };
  solved.set(game.id + id, found);
  return found;
}
