import { expect, jest, test } from '@jest/globals';
import { openMatch } from '../../../engine/turns/referee.js';
import { requireGame } from '../../../engine/turns/registry.js';

test('Master thinks as long on a device that sleeps as it begins', async () => {
  const worker = new EventTarget();
  Object.assign(globalThis, { self: worker });
  await import('./computer.worker.js');
  const game = requireGame('chess');
  const turn = { view: openMatch(game, game.parseOptions({}), 1, 0).state, level: 'master', seed: 1, ply: 0 };

  async function readingsWith(sleepMs) {
    let readings = 0;
    const clock = jest
      .spyOn(performance, 'now')
      .mockImplementation(() => ++readings + (readings > 4 ? sleepMs : 0));
    const data = { game: 'chess', turn, withinMs: 20 };
    const reply = await new Promise((postMessage) =>
      worker.dispatchEvent(Object.assign(new Event('message'), { data, ports: [{ postMessage }] })),
    );
    clock.mockRestore();
    expect(reply).toHaveProperty('move');
    return readings;
  }
  await readingsWith(0);
  expect(await readingsWith(60_000)).toBeGreaterThanOrEqual(20);
});
