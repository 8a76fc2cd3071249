import { range } from '../core/lists.js';
import { numberChoice, type Finished, type GameDefinition, type OptionField, type Seat } from './contract.js';

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 8;

export interface WithPlayers {
  /** How many seats there are. Without it, two. */
  readonly players?: number;
}

export const seatCount = (options: object): number => (options as WithPlayers).players ?? FEWEST_SEATS;

export const seatsOf = (options: object): Seat[] => range(seatCount(options));

/** A copy of a list by seat, with one seat's value replaced. */
export const withSeat = <T>(values: readonly T[], seat: Seat, value: T): T[] =>
  values.map((kept, each) => (each === seat ? value : kept));

/** The form's row for the number of seats. */
export const playersField = (counts: readonly number[]): OptionField => ({
  key: 'players',
  choices: counts.map(numberChoice),
  initial: String(counts[0]),
});

/** Each seat's team number. */
export const teamsOf = (game: GameDefinition, options: object): number[] =>
  seatsOf(options).map((seat) => game.teamOf?.(options, seat) ?? seat);

/** The same, only where some seats are partners. */
export function partnersIn(game: GameDefinition, options: object): number[] | undefined {
  const teams = teamsOf(game, options);
  return new Set(teams).size < teams.length ? teams : undefined;
}

/** The seats of each team, in the order of play from seat `first`. */
export function groupByTeam(teams: readonly number[], first: Seat = 0): Seat[][] {
  const seats = teams.map((_, step) => (first + step) % teams.length);
  return [...new Set(seats.map((seat) => teams[seat]))].map((team) =>
    seats.filter((seat) => teams[seat] === team),
  );
}

/** Ranks from 1 with no gaps, the lowest value first. Equal values share a rank. */
export function ranksBy(values: readonly number[]): number[] {
  const order = [...new Set(values)].sort((a, b) => a - b);
  return values.map((value) => order.indexOf(value) + 1);
}

/** The first seat ranked 1, or `null` if all tie. */
export const winnerOf = (ranks: readonly number[]): Seat | null =>
  ranks.every((rank) => rank === 1) ? null : ranks.indexOf(1);

/** For two seats the winner says it all, so the ranks are left out. */
export const finishedWith = (ranks: readonly number[], reason: string): Finished => ({
  kind: 'finished',
  winner: winnerOf(ranks),
  reason,
  ...(ranks.length > FEWEST_SEATS && { ranks }),
});

export const ranksOf = ({ ranks, winner }: Pick<Finished, 'ranks' | 'winner'>): readonly number[] =>
  ranks ?? range(FEWEST_SEATS).map((seat) => (winner === null || seat === winner ? 1 : 2));

export type Outcome = 'won' | 'lost' | 'drawn';

/** All tie, or all who stayed agreed to a draw, which leaves only the leavers below them. */
export const isDraw = (ranks: readonly number[], reason?: string | null): boolean =>
  winnerOf(ranks) === null || (reason === 'agreed' && ranks.filter((rank) => rank === 1).length > 1);

/** To share the first rank is to win, unless it is a draw. For two seats the reason makes no difference. */
export const outcomeOf = (ranks: readonly number[], seat: Seat, reason?: string | null): Outcome =>
  ranks[seat] !== 1 ? 'lost' : isDraw(ranks, reason) ? 'drawn' : 'won';
