import { at } from '../../../engine/core/lists.js';
import { asInteger, asList, asObject, asOneOf, malformed } from '../../../engine/core/parse.js';
import { parseSeed } from '../../../engine/core/seed.js';
import { excuseTime } from '../../../engine/turns/clock.js';
import { LEVELS } from '../../../engine/turns/computer.js';
import { hasSecrets, type GameDefinition, type Seat } from '../../../engine/turns/contract.js';
import { MOST_MOVES, peopleAt, type Ending, type Match } from '../../../engine/turns/match.js';
import { restoreMatch, storeMatch } from '../../../engine/turns/replay.js';
import { MOST_SEATS, seatCount } from '../../../engine/turns/seats.js';
import { MAX_STRENGTH } from '../../../engine/turns/strength.js';
import type { Person, RecordRequest } from '../../../host/wire/index.js';

/** Format 1 differs in how a fallen flag was judged. */
const FORMAT = 2;

type SeatedComputer = NonNullable<RecordRequest['computer']>;

/** By seat, the member that it was given to. */
export type Sitters = readonly (Person | null)[];

/** A game on this device. */
export interface LocalGame {
  /** Names the game in its record, too. */
  readonly key: string;
  readonly match: Match;
  /** The day whose challenge it is. */
  readonly challenge?: string;
  /** How the match's computers play; `null` if there are none. */
  readonly computer: Omit<SeatedComputer, 'seat'> | null;
  /** On one screen, if any seat was given to a member. */
  readonly sitters?: Sitters | undefined;
  /** A hint was shown, or the game was taken up from a replay. */
  readonly hinted?: boolean;
  /** Dangers are marked, and a move that hangs a piece is asked about. */
  readonly learning?: boolean;
  /** Another copy of it has been played on too. */
  readonly forked?: boolean;
}

const seatedComputer = ({ match: { computers }, computer }: LocalGame): SeatedComputer | null =>
  computer && { seat: computers.length === 1 ? at(computers, 0) : computers, ...computer };

/** A save holds options, seed and moves: loading it is playing them again. */
export function encodeSave(local: LocalGame, now: number): string {
  const { key, match, hinted, learning, sitters } = local;
  const { options, seed, moves, movers, moveTimes, ending, takebacks, turnStartedAt } = storeMatch(match);
  const stored = { options, seed, moves, movers, moveTimes, ending, takebacks, turnStartedAt };
  return JSON.stringify({
    format: FORMAT,
    key,
    computer: seatedComputer(local),
    hinted,
    learning,
    sitters,
    ...stored,
    savedAt: now,
  });
}

const asCount = (value: unknown, what: string): number => asInteger(value, what, 0, Number.MAX_SAFE_INTEGER);
const asSeat = (value: unknown): Seat => asInteger(value, 'A seat', 0, MOST_SEATS - 1);

function parseStopped(raw: unknown): Ending['stopped'] {
  const { seat, spentMs } = asObject(raw, 'The stopped clock');
  return { seat: asSeat(seat), spentMs: asCount(spentMs, 'A time') };
}

function parseEnding(raw: unknown, format: number): Ending | null {
  if (raw === null) return null;
  const { reason, seat, stopped, formerRule } = asObject(raw, 'The ending');
  const clock = stopped !== undefined && { stopped: parseStopped(stopped) };
  if (reason === 'agreed') return { reason, ...clock };
  return {
    reason: asOneOf(reason, 'The ending', ['resigned', 'timeout']),
    seat: asSeat(seat),
    ...(reason === 'timeout' && (format === 1 || formerRule === true) && { formerRule: true }),
    ...clock,
  };
}

function parseComputer(raw: unknown): LocalGame['computer'] {
  const { level, version, strength, byHand } = asObject(raw, 'The computer');
  return {
    level: asOneOf(level, 'The level', LEVELS),
    version: asCount(version, "The computer's version"),
    ...(strength !== undefined && { strength: asInteger(strength, 'The strength', 0, MAX_STRENGTH) }),
    ...(strength !== undefined && byHand === true && { byHand }),
  };
}

function parseSitter(raw: unknown): Person | null {
  if (raw === null) return null;
  const { id, name } = asObject(raw, 'A member');
  if (typeof id !== 'string' || typeof name !== 'string') throw malformed('A member has an id and a name.');
  return { id, name };
}

/** Throws if the save is damaged in any way. Clocks do not run while a game is put away. */
export function decodeSave(game: GameDefinition, text: string, now: number): LocalGame {
  const save = asObject(JSON.parse(text), 'A save');
  const format = asOneOf(save.format, 'The format', [1, FORMAT]);
  if (typeof save.key !== 'string' || !/^[\w-]{8,64}$/.test(save.key))
    throw malformed('The key is not valid.');
  const computers = save.computer === null ? [] : [asObject(save.computer, 'The computer').seat].flat();
  const match = restoreMatch(game, {
    computers: computers.map(asSeat),
    options: save.options,
    seed: parseSeed(save.seed),
    moves: asList(save.moves, 'The moves', 0, MOST_MOVES),
    movers: asList(save.movers ?? [], 'The movers', 0, MOST_MOVES).map(asSeat),
    moveTimes: asList(save.moveTimes, 'The times', 0, MOST_MOVES).map((time) => asCount(time, 'A time')),
    ending: parseEnding(save.ending, format),
    takebacks: asCount(save.takebacks, 'The takebacks'),
    turnStartedAt: asCount(save.turnStartedAt, 'The start of the turn'),
  });
  const people = peopleAt(match).length;
  if (people === 0 || (people > 1 && hasSecrets(game))) throw malformed('It cannot be played on one screen.');
  const seats = seatCount(match.options);
  const resumed = excuseTime(match, asCount(save.savedAt, 'The time of saving'), now);
  return {
    key: save.key,
    match: resumed,
    computer: computers.length > 0 ? parseComputer(save.computer) : null,
    ...(save.sitters !== undefined && {
      sitters: asList(save.sitters, 'The members', seats, seats).map(parseSitter),
    }),
    ...(save.hinted === true && { hinted: true }),
    ...(save.learning === true && { learning: true }),
  };
}

export const isAssisted = ({ match, computer, hinted, learning, forked }: LocalGame): boolean =>
  hinted === true ||
  learning === true ||
  forked === true ||
  match.takebacks > 0 ||
  (computer !== null && match.ending?.reason === 'agreed');

export function recordOf(local: LocalGame, now: number): RecordRequest {
  const { key, match, sitters } = local;
  const computer = seatedComputer(local);
  const { seed, moves, movers, moveTimes, ending } = storeMatch(match);
  return {
    key,
    game: match.game.id,
    options: match.options,
    seed,
    moves,
    movers,
    moveTimes,
    ending,
    ...(computer ? { mode: 'computer', computer } : { mode: 'local', ...(sitters && { sitters }) }),
    assisted: isAssisted(local),
    finishedAt: new Date(now).toISOString(),
  };
}
