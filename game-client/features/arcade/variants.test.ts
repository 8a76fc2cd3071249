import { expect, test } from '@jest/globals';
import { arcadeGames } from '../../../engine/arcade/registry.js';
import { games } from '../../../scenes/registry.js';

test('the lobby, which loads no rules, lists the variants that the rules have', () => {
  const variantsOf = (list) => list.map(({ id, variants }) => ({ id, variants }));
  expect(variantsOf(games.filter(({ kind }) => kind === 'arcade'))).toEqual(variantsOf(arcadeGames));
});
