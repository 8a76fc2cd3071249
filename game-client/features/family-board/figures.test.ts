import { expect, test } from '@jest/globals';
import { rankingOf } from './figures.js';

const row = (id, figures) => ({ id, name: id, game: 'dominoes', drawn: 0, played: 3, ...figures });
const periods = (rows) => ({ month: rows, all: rows });
const viewOf = (stats, game) => ({
  game,
  period: 'month',
  stats: { ...periods([]), computer: periods([]), arcade: periods([]), ratings: [], puzzles: {}, ...stats },
});
const places = (view) => rankingOf(view).people.map(({ id, place, figure }) => `${place} ${id} ${figure}`);

test('the podium adds up wins, lets partners share a step, and places nobody for losing', () => {
  const month = [row('a', { won: 1 }), row('b', { won: 2 }), row('c', { won: 2 }), row('d', { won: 0 })];
  expect(places(viewOf({ month }))).toEqual(['1 b 2', '1 c 2', '3 a 1']);
  expect(places(viewOf({ month, computer: periods([row('a', { won: 2 })]) }))[0]).toBe('1 a 3');
});

test('one game goes by its ratings, or by each person’s best run', () => {
  const ratings = [row('a', { rating: 1020 }), row('b', { rating: 1500, game: 'chess' })];
  expect(places(viewOf({ ratings }, 'dominoes'))).toEqual(['1 a 1020']);
  const runs = [
    ['a', 9],
    ['b', 7],
    ['a', 3],
  ].map(([id, best]) => row(id, { game: 'sputnik', best }));
  expect(places(viewOf({ arcade: periods(runs) }, 'sputnik'))).toEqual(['1 a 9', '2 b 7']);
});
