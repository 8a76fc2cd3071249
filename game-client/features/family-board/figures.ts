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

/** Who leads a game, by rating or by best score. */
export function leaderOf({ stats, period }: View, game: string): (Person & { figure: number }) | undefined {
  const rated = stats.puzzles[game]?.[0] ?? inGame(stats.ratings, game)[0];
  if (rated) return { ...rated, figure: rated.rating };
  const [top] = inGame(stats.arcade[period], game);
  return top && { ...top, figure: top.best };
}
