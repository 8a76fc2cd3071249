import { expect, test } from '@jest/globals';
import { chess } from '../../../engine/turns/chess/index.js';
import { FreeTable, type FreeStart } from './free-table.js';

const movesOf = (text: string) =>
  text.split(' ').map((move) => ({ from: move.slice(0, 2), to: move.slice(2) }));
const tableWith = (start: Partial<FreeStart>) =>
  new FreeTable({ id: 'free', game: chess, options: {}, names: ['White', 'Black'], seat: 0, ...start });

test('either seat moves, and any other line can be shown', async () => {
  const table = tableWith({ moves: movesOf('e2e4') });
  await table.play({ from: 'e7', to: 'e5' });
  expect(table.state.value).toMatchObject({ mover: 0, moves: movesOf('e2e4 e7e5') });
  table.suggestion.value = { from: 'g1', to: 'f3' };
  table.show(movesOf('e2e4 c7c5 g1f3'));
  expect(table.state.value).toMatchObject({ mover: 1, suggestion: undefined });
  expect(table.state.value.feed).toMatchObject([{ san: 'e4' }, { san: 'c5' }, { san: 'Nf3' }]);
});

test('a move that is illegal, refused or of another seat changes nothing', async () => {
  const moves = movesOf('e2e4');
  const refuse = () => {
    throw new Error('Not that one.');
  };
  const reply = { from: 'e7', to: 'e5' };
  await expect(tableWith({ moves, movers: [0] }).play(reply)).rejects.toThrow('No move can be made');
  const table = tableWith({ moves, onMove: refuse });
  await expect(table.play(reply)).rejects.toThrow('Not that one.');
  expect(() => table.show(movesOf('d2d4 d4d5'))).toThrow();
  expect(table.state.value.moves).toEqual(moves);
});
