import { expect, test } from '@jest/globals';
import { MINUTE } from '../support/time.js';
import { startMatch } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';
import { saveRevisions } from './save.js';

test('a match that is saved with another writes none of the other’s columns', async () => {
  const host = await startTestHost({}, { frozenAt: Date.now() });
  try {
    const { db, matches } = host.services;
    const revisionOf = async (changes) => {
      const match = await startMatch(host, {
        game: 'chess',
        options: { clock: { minutes: 10, increment: 0 } },
      });
      await match.play({ from: 'e2', to: 'e4' }, { from: 'e7', to: 'e5' });
      const before = await matches.read(match.id);
      return { before, after: { ...before, row: { ...before.row, ...changes } } };
    };
    const [chatted, moved] = [
      await revisionOf({ version: 9 }),
      await revisionOf({ version: 9, clock_seen_at: 7 }),
    ];
    const seen = await db.write(async (trx) => {
      await trx('matches').update({ clock_seen_at: MINUTE });
      await saveRevisions(trx, [chatted, moved]);
      return trx('matches').orderBy('rowid').select('version', 'clock_seen_at');
    });
    expect(seen).toEqual([
      { version: 9, clock_seen_at: MINUTE },
      { version: 9, clock_seen_at: 7 },
    ]);
  } finally {
    await host.stop();
  }
});
