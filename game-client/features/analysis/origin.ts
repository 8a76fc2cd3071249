import { asList, asObject, asOneOf, malformed } from '../../../engine/core/parse.js';
import type { GameDefinition } from '../../../engine/turns/contract.js';
import { oddsOf } from '../../../engine/turns/odds.js';
import { SIDES, type Side } from '../../../engine/turns/two-seats.js';

/** What an analysis begins from. */
export interface Origin {
  readonly options: object;
  /** The side that the board faces. */
  readonly seat: Side;
  /** Without them, the sides go by their own names. */
  readonly names?: readonly string[] | undefined;
  /** The game was played elsewhere, and may go on past a draw. */
  readonly isBrought?: boolean;
}

function asName(raw: unknown): string {
  if (typeof raw !== 'string') throw malformed('A name must be text.');
  return raw;
}

/** An analysis has no clock, whatever its game had. */
export function parseOrigin(game: GameDefinition, raw: unknown): Origin {
  const { options, seat, names, isBrought } = asObject(raw, 'An analysis');
  const timed = game.parseOptions(options);
  const needsClock = game.fairStarts?.some(
    ({ id, needs }) => needs === 'clock' && id === oddsOf(timed)?.odds,
  );
  return {
    options: game.parseOptions({ ...timed, clock: undefined, ...(needsClock && { start: undefined }) }),
    seat: asOneOf(seat, 'The seat', SIDES),
    names: names === undefined ? undefined : asList(names, 'The names', 2, 2).map(asName),
    isBrought: isBrought === true,
  };
}
