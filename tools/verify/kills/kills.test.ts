import { expect, test } from '@jest/globals';
import { seededRandom } from '../../../engine/core/random.js';
import { startMatch } from '../../../host/testing/matches.js';
import { startTestHost } from '../../../host/testing/test-host.js';
import { factsIn, messageFact, requireAll } from './facts.js';
import { MOMENTS, Trial } from './trial.js';

test('a kill at each kind of moment loses nothing', async () => {
  const trial = new Trial(seededRandom(1), new Map());
  try {
    for (const moment of MOMENTS) {
      trial.load.isWide = moment === 'restore';
      await trial.kill(moment);
    }
  } finally {
    await trial.end();
  }
  expect(trial.load.counts.get('move')).toBeGreaterThan(0);
  expect(trial.load.counts.get('score')).toBeGreaterThan(0);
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
