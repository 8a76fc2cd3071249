import { asInteger, asList, asObject, asOneOf, malformed } from '../core/parse.js';
import { RuleError } from '../core/rule-error.js';
import {
  MAX_LOG_ENTRIES,
  MAX_TICKS,
  type ArcadeGame,
  type ArcadeTypes,
  type LogEntry,
  type Recording,
} from './contract.js';

function parseLog<Game extends ArcadeTypes>(game: ArcadeGame<Game>, raw: unknown): LogEntry<Game['input']>[] {
  let latest = 0;
  return asList(raw, 'The log', 0, MAX_LOG_ENTRIES).map((entry, index) => {
    const name = `log entry ${index + 1}`;
    const [rawTick, input] = asList(entry, `The ${name}`, 2, 2);
    // An entry past the end of the run is valid, however far past.
    const tick = asInteger(rawTick, `The tick of ${name}`, 0, Infinity);
    if (tick < latest) throw malformed(`The tick of ${name} is lower than the one before.`);
    latest = tick;
    return [tick, game.parseInput(input, `The input of ${name}`)];
  });
}

/** Keeps the variant, the seed and the log, and drops whatever else `raw` holds. */
export function parseRecording<Game extends ArcadeTypes>(
  game: ArcadeGame<Game>,
  raw: unknown,
): Recording<Game> {
  const { variant, seed, log } = asObject(raw, 'A run');
  return {
    variant: asOneOf(variant, 'The variant', game.variants),
    seed: asInteger(seed, 'The seed', 0, 2 ** 32 - 1),
    log: parseLog(game, log),
  };
}

/** Gives the input in force at a tick. Ticks must be asked for in rising order. */
export function logReader<Input>(log: readonly LogEntry<Input>[], first: Input): (tick: number) => Input {
  let input = first;
  let read = 0;
  return (tick) => {
    for (let entry = log[read]; entry && entry[0] <= tick; entry = log[++read]) input = entry[1];
    return input;
  };
}

/** The log without what the rules never read: entries that are replaced at once, change nothing or follow the end. */
export function essentialLog(game: ArcadeGame, log: readonly LogEntry[], ticks: number): LogEntry[] {
  return log
    .filter(([tick], index) => tick < ticks && tick !== log[index + 1]?.[0])
    .filter(([, input], index, read) => {
      const before = read[index - 1]?.[1] ?? game.firstInput;
      return JSON.stringify(input) !== JSON.stringify(before);
    });
}

/** The state when the counter reads `tick`, or the last one if the run ends sooner. */
export function stateAt<Game extends ArcadeTypes>(
  game: ArcadeGame<Game>,
  { variant, seed, log }: Recording<Game>,
  tick: number,
  afterTick?: (state: Game['state']) => void,
): Game['state'] {
  const inputAt = logReader(log, game.firstInput);
  let state = game.createRun(variant, seed);
  let next = 0;
  while (!state.over && state.tick < tick) {
    const waited = game.isWaiting?.(state);
    state = game.tick(state, inputAt(state.tick)).state;
    afterTick?.(state);
    if (!waited || !game.isWaiting?.(state)) continue;
    // This input does not end the wait, so only the counter moves until the next one.
    while ((log[next]?.[0] ?? Infinity) < state.tick) next++;
    state = { ...state, tick: Math.min(tick, log[next]?.[0] ?? Infinity) };
  }
  return state;
}

export interface ReplayedRun {
  readonly score: number;
  readonly ticks: number;
}

/** Plays on until the run is over, however short its log. */
export function replay<Game extends ArcadeTypes>(
  game: ArcadeGame<Game>,
  recording: Recording<Game>,
): ReplayedRun {
  const end = stateAt(game, recording, MAX_TICKS);
  if (!end.over) throw new RuleError('endless-run', `The run is still not over after ${MAX_TICKS} ticks.`);
  return { score: game.scoreOf(end), ticks: end.tick };
}
