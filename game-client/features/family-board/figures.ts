import { sum } from '../../../engine/core/lists.js';
import type { Person, Stats, Tally } from '../../../host/wire/index.js';

export type Period = 'month' | 'all';

/** What the page is showing: a period, and one game or all of them. */
export interface View {
  readonly stats: Stats;
  readonly period: Period;
  readonly game?: string;
}

export const inGame = <Row extends { game: string }>(rows: readonly Row[], game?: string): Row[] =>
  rows.filter((row) => row.game === (game ?? row.game));

/** Each person that the rows name, with their rows, in the order of first mention. */
export function byPerson<Row extends Person>(rows: readonly Row[]): (Person & { rows: Row[] })[] {
  const names = new Map(rows.map(({ id, name }) => [id, name]));
  return [...names].map(([id, name]) => ({ id, name, rows: rows.filter((row) => row.id === id) }));
}

export const total = <Row>(rows: readonly Row[], figure: (row: Row) => number): number =>
  sum(rows.map(figure));

const addUp = (rows: readonly Tally[]): Tally => ({
  won: total(rows, ({ won }) => won),
  drawn: total(rows, ({ drawn }) => drawn),
  played: total(rows, ({ played }) => played),
});

/** A member's games against people and against the computer together. */
export const tallyOf = ({ stats, period, game }: View, id: string): Tally =>
  addUp(inGame([...stats[period], ...stats.computer[period]], game).filter((row) => row.id === id));

/** Each pair once, the one who is ahead first; those who have met most often lead. */
export function rivalries({ stats, period, game }: View) {
  return byPerson(inGame(stats.headToHead[period], game))
    .flatMap(({ rows, ...first }) =>
      byPerson(rows.map((row) => ({ ...row, ...row.rival }))).map(({ rows: met, ...second }) => {
        const { won, drawn, played } = addUp(met);
        return { first, second, won, drawn, played, lost: played - won - drawn };
      }),
    )
    .filter(({ first, second, won, lost }) => (won === lost ? first.id < second.id : won > lost))
    .sort((a, b) => b.played - a.played);
}

export interface Placed extends Person {
  readonly figure: number;
  /** Equal figures share one. */
  readonly place: number;
}

interface Ranking {
  readonly by: 'wins' | 'rating' | 'puzzleRating' | 'score';
  /** The best first. Nobody is placed for nothing. */
  readonly people: readonly Placed[];
}

function placed<Row extends Person>(rows: readonly Row[], figureOf: (row: Row) => number): Placed[] {
  const figures = rows.map(figureOf);
  return rows
    .map((row) => {
      const figure = figureOf(row);
      return {
        id: row.id,
        name: row.name,
        figure,
        place: 1 + figures.filter((other) => other > figure).length,
      };
    })
    .filter(({ figure }) => figure > 0)
    .sort((a, b) => a.place - b.place);
}

/** Who leads: by rating or best score in a game that has them, and otherwise by games won. */
export function rankingOf(view: View): Ranking {
  const { stats, period, game } = view;
  const ofGame = <Row extends { game: string }>(rows: readonly Row[]) => (game ? inGame(rows, game) : []);
  const solvers = stats.puzzles[game ?? '']?.filter(({ solved }) => solved > 0);
  if (solvers) return { by: 'puzzleRating', people: placed(solvers, ({ rating }) => rating) };
  const runs = byPerson(ofGame(stats.arcade[period]));
  if (runs.length > 0)
    return { by: 'score', people: placed(runs, ({ rows }) => Math.max(...rows.map(({ best }) => best))) };
  const rated = ofGame(stats.ratings);
  if (rated.length > 0) return { by: 'rating', people: placed(rated, ({ rating }) => rating) };
  const players = byPerson(inGame([...stats[period], ...stats.computer[period]], game));
  return { by: 'wins', people: placed(players, ({ rows }) => total(rows, ({ won }) => won)) };
}
