import { expect, test } from '@jest/globals';
import { manifests } from '../engine/turns/games.js';
import { games } from './registry.js';

test('every turn game has a board, which knows whether it has a daily challenge', () => {
  const boards = games.filter(({ kind }) => kind === 'turns').map(({ id, daily }) => [id, daily === true]);
  expect(Object.fromEntries(boards)).toEqual(
    Object.fromEntries(manifests.map(({ id, challenge }) => [id, challenge !== undefined])),
  );
});
