import { asInteger, asList, asObject, asOneOf, malformed } from '../../engine/core/parse.js';
import { parseSeed } from '../../engine/core/seed.js';
import { excuseTime } from '../../engine/turns/clock.js';
import { LEVELS } from '../../engine/turns/computer.js';
import { hasSecrets, SEATS, type GameDefinition } from '../../engine/turns/contract.js';
import type { Ending, Match } from '../../engine/turns/match.js';
import { restoreMatch, storeMatch } from '../../engine/turns/referee.js';
import { MAX_STRENGTH } from '../../engine/turns/strength.js';
import type { RecordRequest } from '../../host/wire/index.js';

/** Format 1 differs in how a fallen flag was judged. */
const FORMAT = 2;
const MOST_MOVES = 10_000;

/** A game on this device. */
export interface LocalGame {
  /** Names the game in its record, too. */
  readonly key: string;
  readonly match: Match;
  /** Where it is saved, if not as the game's one ordinary save. */
  readonly shelf?: string;
  /** `null` for two people on one screen. */
  readonly computer: NonNullable<RecordRequest['computer']> | null;
  /** A hint was shown, or the game was taken up from a replay. */
  readonly hinted?: boolean;
}

/** A save holds options, seed and moves: loading it is playing them again. */
export function encodeSave({ key, match, computer, hinted }: LocalGame, now: number): string {
  const { options, seed, moves, moveTimes, ending, takebacks, turnStartedAt } = storeMatch(match);
  const stored = { options, seed, moves, moveTimes, ending, takebacks, turnStartedAt };
  return JSON.stringify({ format: FORMAT, key, computer, hinted, ...stored, savedAt: now });
}

const asCount = (value: unknown, what: string): number => asInteger(value, what, 0, Number.MAX_SAFE_INTEGER);

function parseStopped(raw: unknown): Ending['stopped'] {
  const { seat, spentMs } = asObject(raw, 'The stopped clock');
  return { seat: asOneOf(seat, 'The seat', SEATS), spentMs: asCount(spentMs, 'A time') };
}

function parseEnding(raw: unknown, format: number): Ending | null {
  if (raw === null) return null;
  const { reason, seat, stopped, formerRule } = asObject(raw, 'The ending');
  const clock = stopped !== undefined && { stopped: parseStopped(stopped) };
  if (reason === 'agreed') return { reason, ...clock };
  return {
    reason: asOneOf(reason, 'The ending', ['resigned', 'timeout']),
    seat: asOneOf(seat, 'The seat', SEATS),
    ...(reason === 'timeout' && (format === 1 || formerRule === true) && { formerRule: true }),
    ...clock,
  };
}

function parseComputer(raw: unknown, game: GameDefinition): LocalGame['computer'] {
  if (raw === null && !hasSecrets(game)) return null;
  const { seat, level, version, strength } = asObject(raw, 'The computer');
  return {
    seat: asOneOf(seat, "The computer's seat", SEATS),
    level: asOneOf(level, 'The level', LEVELS),
    version: asCount(version, "The computer's version"),
    ...(strength !== undefined && { strength: asInteger(strength, 'The strength', 0, MAX_STRENGTH) }),
  };
}

/** Throws if the save is damaged in any way. Clocks do not run while a game is put away. */
export function decodeSave(game: GameDefinition, text: string, now: number): LocalGame {
  const save = asObject(JSON.parse(text), 'A save');
  const format = asOneOf(save.format, 'The format', [1, FORMAT]);
  if (typeof save.key !== 'string' || !/^[\w-]{8,64}$/.test(save.key))
    throw malformed('The key is not valid.');
  const match = restoreMatch(game, {
    options: save.options,
    seed: parseSeed(save.seed),
    moves: asList(save.moves, 'The moves', 0, MOST_MOVES),
    moveTimes: asList(save.moveTimes, 'The times', 0, MOST_MOVES).map((time) => asCount(time, 'A time')),
    ending: parseEnding(save.ending, format),
    takebacks: asCount(save.takebacks, 'The takebacks'),
    turnStartedAt: asCount(save.turnStartedAt, 'The start of the turn'),
  });
  const resumed = excuseTime(match, asCount(save.savedAt, 'The time of saving'), now);
  return {
    key: save.key,
    match: resumed,
    computer: parseComputer(save.computer, game),
    ...(save.hinted === true && { hinted: true }),
  };
}

export const isAssisted = ({ match, computer, hinted }: LocalGame): boolean =>
  hinted === true || match.takebacks > 0 || (computer !== null && match.ending?.reason === 'agreed');

export function recordOf(local: LocalGame, now: number): RecordRequest {
  const { key, match, computer } = local;
  const { seed, moves, moveTimes, ending } = storeMatch(match);
  return {
    key,
    game: match.game.id,
    options: match.options,
    seed,
    moves,
    moveTimes,
    ending,
    ...(computer ? { mode: 'computer', computer } : { mode: 'local' }),
    assisted: isAssisted(local),
    finishedAt: new Date(now).toISOString(),
  };
}
