import { expect, test } from '@jest/globals';
import { Workers } from './pool.js';

test('a thread that cannot load fails its job and is logged, and the host lives', async () => {
  let error;
  const logged = new Promise((resolve) => (error = resolve));
  const workers = new Workers({ error }, new URL('./no-such-worker.js', import.meta.url));
  await expect(workers.keepReady()).rejects.toThrow();
  expect((await logged).err.message).toContain('no-such-worker');
  await workers.stop();
});
