import { asObject, asOneOf, malformed } from '../core/parse.js';
import type { FairStart } from './contract.js';
import { FEWEST_SEATS, seatCount } from './seats.js';
import { otherSide, SIDES, type Side } from './two-seats.js';

/** A fair start, as `start` in a game's options. */
export interface Odds<Id extends string = string> {
  readonly odds: Id;
  /** The seat that it favours. */
  readonly helped: Side;
}

export interface WithOdds<Id extends string> {
  readonly start?: Odds<Id>;
}

/** For a game that says in a table what each of its fair starts means. */
export const fairStartsIn = <Id extends string>(table: Readonly<Record<Id, unknown>>): FairStart<Id>[] =>
  (Object.keys(table) as Id[]).map((id) => ({ id }));

/** Those that can go with these options. Only a game for two has any. */
export const fairStartsFor = <Id extends string>(offered: readonly FairStart<Id>[], options: object): Id[] =>
  seatCount(options) > FEWEST_SEATS
    ? []
    : offered.filter(({ needs }) => needs === undefined || needs in options).map(({ id }) => id);

/** Adds `raw`, the sender's `start`, to the parsed options. Without one they stay just as they are. */
export function withOdds<Options extends object, Id extends string>(
  options: Options,
  raw: unknown,
  offered: readonly FairStart<Id>[],
): Options & WithOdds<Id> {
  if (raw === undefined || raw === null) return options;
  const start = asObject(raw, 'The start');
  const odds = asOneOf(
    start.odds,
    'The odds',
    offered.map(({ id }) => id),
  );
  if (!fairStartsFor(offered, options).includes(odds))
    throw malformed(`The odds ${odds} need the option ${offered.find(({ id }) => id === odds)?.needs}.`);
  return { ...options, start: { odds, helped: asOneOf(start.helped, 'The helped seat', SIDES) } };
}

/** The fair start in any game's parsed options. Such a game is unrated. */
export function oddsOf(options: object): Odds | null {
  const { start } = options as { start?: object };
  return start && 'odds' in start ? (start as Odds) : null;
}

/** The same options once the players have changed seats: the help follows the person. */
export function withSeatsSwapped(options: object): object {
  const start = oddsOf(options);
  return start ? { ...options, start: { ...start, helped: otherSide(start.helped) } } : options;
}
