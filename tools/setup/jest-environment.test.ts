import { expect, jest, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';

async function after(turns, load) {
  for (let turn = 0; turn < turns; turn++) await Promise.resolve();
  return load();
}

test('imports that overlap and share modules all arrive, however far apart they start', async () => {
  for (const turns of range(40)) {
    jest.resetModules();
    const modules = await Promise.all([
      import('../../engine/turns/gomoku/index.js'),
      after(5 * turns, () => import('../../engine/turns/gomoku/course.js')),
    ]);
    expect(modules).toMatchObject([{ gomoku: expect.anything() }, { course: expect.anything() }]);
  }
});
