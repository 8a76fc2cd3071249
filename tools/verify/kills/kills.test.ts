import { expect, test } from '@jest/globals';
import { seededRandom } from '../../../engine/core/random.js';
import { startMatch } from '../../../host/testing/matches.js';
import { startPushService } from '../../../host/testing/push-service.js';
import { startTestHost } from '../../../host/testing/test-host.js';
import { factsIn, messageFact, requireAll } from './facts.js';
import { MOMENTS, Trial } from './trial.js';

test.each([
  ['gateway', MOMENTS],
  ['household', ['play', 'restore']],
])('in %s mode, a kill at each of %j loses nothing', async (mode, moments) => {
  const push = await startPushService();
  const trial = new Trial(seededRandom(1), new Map(), mode, push);
  try {
    for (const moment of moments) {
      trial.load.isWide = mode === 'household' || moment === 'restore';
      await trial.kill(moment);
    }
    await trial.finishUpgrade();
  } finally {
    await trial.end();
    await push.stop();
  }
  expect(trial.load.counts.get('move')).toBeGreaterThan(0);
});

test('the checks notice a loss, a double and half a move', async () => {
  const host = await startTestHost();
  try {
    const { id, path, seats, play } = await startMatch(host);
    const check = async () =>
      requireAll([messageFact(id, 'Hi')], await factsIn(host.services.config.dbPath), 'it');
    const run = (sql) => host.services.db.write((trx) => trx.raw(sql));
    await play({ x: 1, y: 1 });
    await seats[0].post(`${path}/messages`, { text: 'Hi' });
    await check();
    await seats[0].post(`${path}/messages`, { text: 'Hi' });
    await expect(check()).rejects.toThrow('stored twice');
    await run('DELETE FROM match_messages');
    await expect(check()).rejects.toThrow('1 missing');
    await run('DELETE FROM match_moves');
    await expect(check()).rejects.toThrow('miscounts');
  } finally {
    await host.stop();
  }
});
