import { expect, test } from '@jest/globals';
import { Drawings } from './drawings.js';

const drag = (phase, from, to) => ({ phase, target: { id: from }, over: to ? { id: to } : null });

test('a drawing follows the pointer, stays on release, and is rubbed out by the same again', () => {
  const drawings = new Drawings();
  drawings.follow(drag('move', 'e2', 'e3'));
  expect(drawings.all).toEqual([{ from: 'e2', to: 'e3' }]);
  for (const to of ['e4', 'e2', null, 'e4']) drawings.follow(drag('drop', 'e2', to));
  drawings.follow(drag('cancel', 'a1', 'a8'));
  expect(drawings.all).toEqual([{ from: 'e2', to: 'e2' }]);
  expect([drawings.clear(), drawings.clear()]).toEqual([true, false]);
});
