import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Seed } from '../../core/seed.js';
import { computerMove, REPLAYABLE_LEVELS, type Computer, type ReplayableLevel } from '../computer.js';
import { moverOf, type FeedEvent, type GameDefinition, type Status } from '../contract.js';
import { optionsFrom } from '../form-options.js';
import type { StoredMatch } from '../match.js';
import { restoreMatch } from '../replay.js';
import { playStep } from '../step.js';
import { moversView, playAtRandom, spreadOver } from './random-play.js';

/** A whole game as it was once played. Saved games are safe for as long as it replays the same. */
export interface RecordedGame {
  readonly options: object;
  readonly seed: Seed;
  readonly status: Status;
  readonly score: readonly number[] | null;
  readonly plies: readonly { readonly move: object; readonly event: FeedEvent }[];
}

/** What one version of a computer chose at some positions of the recorded game. */
export interface RecordedChoices {
  readonly choices: readonly {
    readonly ply: number;
    readonly level: ReplayableLevel;
    readonly move: object;
  }[];
}

export const SAMPLE_SECRET = '00112233445566778899aabbccddeeff';
const PINNED_POSITIONS = 6;

const fixture = (game: GameDefinition, name: string): string =>
  fileURLToPath(new URL(`../${game.id}/fixtures/${name}.json`, import.meta.url));

export const gamePath = (game: GameDefinition): string => fixture(game, 'recorded-game');
export const choicesPath = (game: GameDefinition, { version }: Computer): string =>
  fixture(game, `computer-v${version}`);

function readRecording(path: string): unknown {
  if (!existsSync(path))
    throw new Error(`${path} is missing. Run "npm run generate -- recordings" and commit what it writes.`);
  return JSON.parse(readFileSync(path, 'utf8'));
}

export const readGame = (game: GameDefinition) => readRecording(gamePath(game)) as RecordedGame;
export const readChoices = (game: GameDefinition, computer: Computer) =>
  readRecording(choicesPath(game, computer)) as RecordedChoices;

export const movesIn = (plies: RecordedGame['plies']) => ({
  moves: plies.map(({ move }) => move),
  movers: plies.map(({ event }) => event.by),
});

/** How today's rules tell the game that these moves make. */
export function retell(
  game: GameDefinition,
  options: object,
  seed: Seed,
  played: Pick<StoredMatch, 'moves' | 'movers'>,
): RecordedGame {
  const { state, plies } = restoreMatch(game, { options, seed, ...played });
  const told = plies.map(({ move, event }) => ({ move, event }));
  return { options, seed, status: state.status, score: game.scoreOf(state), plies: told };
}

export function recordGame(game: GameDefinition): RecordedGame {
  const { options, seed, moves, movers } = playAtRandom(game, optionsFrom(game), SAMPLE_SECRET, 1);
  return retell(game, options, seed, { moves, movers });
}

/** The computer's move after the first `ply` moves of the recorded game, which the rules must accept. */
export function chooseAt(
  game: GameDefinition,
  computer: Computer,
  ply: number,
  level: ReplayableLevel,
): object {
  const { options, seed, plies } = readGame(game);
  const { state } = restoreMatch(game, { options, seed, ...movesIn(plies.slice(0, ply)) });
  // As a worker gets it: a copy, with no tie to the state.
  const view = JSON.parse(JSON.stringify(moversView(game, state))) as typeof state;
  const move = computerMove(computer, { view, level, seed, ply });
  return playStep(game, state, { seat: moverOf(state), move, seed, ply }).move;
}

export function recordChoices(game: GameDefinition, computer: Computer): RecordedChoices {
  const plies = spreadOver(readGame(game).plies.length, PINNED_POSITIONS);
  return {
    choices: plies.flatMap((ply) =>
      REPLAYABLE_LEVELS.map((level) => ({ ply, level, move: chooseAt(game, computer, ply, level) })),
    ),
  };
}
