import type { Finished, Seat } from './contract.js';
import { MOST_MOVES, type Ending, type Match } from './match.js';
import { finishedWith, MOST_SEATS, ranksBy, ranksOf, teamsOf } from './seats.js';

// How a match is closed: the ranks that its rules, an ending and any leavers give.

function ranksAfter({ game, options, state }: Match, ending: Ending): number[] {
  const teams = teamsOf(game, options);
  const wonBy = (winner: number | null) =>
    teams.map((team) => Number(winner !== null && team !== teams[winner]));
  if (ending.reason === 'agreed') return wonBy(game.agreedWinner?.(state) ?? null);
  if (ending.reason === 'timeout' && game.timeoutWinner) return wonBy(game.timeoutWinner(state, ending));
  return teams.map((team) => Number(team === teams[ending.seat]));
}

/** When a seat finished, unless it took a computer's moves in place of a leaver's. */
function finishOf({ game, state, plies, departures }: Match, seat: Seat): number | null {
  const leftAfter = departures.find((left) => left.seat === seat)?.afterMove ?? plies.length;
  const wasReplaced = plies.slice(leftAfter).some(({ event }) => event.by === seat);
  return wasReplaced ? null : (game.finishOrder?.(state)[seat] ?? null);
}

/** Whoever had finished keeps their place. Any other leaver ranks below all who stayed, and the first to leave is last. */
function finalRanks(match: Match, ranks: readonly number[]): number[] {
  return ranksBy(
    ranks.map((rank, seat) => {
      const finish = finishOf(match, seat);
      if (finish !== null) return finish - MOST_MOVES;
      const order = match.departures.findIndex((left) => left.seat === seat);
      return order < 0 ? rank : 2 * MOST_SEATS - order;
    }),
  );
}

function close(match: Match, status: Finished): Match {
  return { ...match, state: { ...match.state, status }, offers: { ...match.offers, draw: [], takeback: [] } };
}

export const endBy = (match: Match, ending: Ending): Match =>
  close({ ...match, ending }, finishedWith(finalRanks(match, ranksAfter(match, ending)), ending.reason));

/** The match as it is while its rules let it go on, and closed once they have ended it. */
export function closeIfOver(match: Match): Match {
  const { status } = match.state;
  if (status.kind === 'playing') return match;
  return close(match, finishedWith(finalRanks(match, ranksOf(status)), status.reason));
}
