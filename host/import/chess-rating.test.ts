import { expect, test } from '@jest/globals';
import { startTestHost } from '../testing/test-host.js';

const attempt = (id, member_id, rating_after, more = {}) => ({
  source_table: 'puzzle_attempts',
  source_row: JSON.stringify({
    ...{ id, member_id, puzzle_id: '00sHx', solved: 1, hints: 0, rating_before: 1000, rating_after },
    ...{ finished_at: '2026-11-01T10:00:00.000Z', ...more },
  }),
});

test('a household that moved in before there were tactics gets its chess puzzle ratings at the upgrade', async () => {
  const host = await startTestHost();
  try {
    const progressOf = async (who) => (await host.as(who).get('/chess-tactics/me')).body;
    for (const who of ['vera', 'ilya']) await progressOf(who);
    await host.services.db.write(async (trx) => {
      await trx('import_leftovers').insert([
        attempt(2, 'vera', 1341.6),
        attempt(1, 'vera', 1300),
        attempt(3, 'vera', 'unreadable'),
        attempt(4, 'ilya', 99_999),
        attempt(5, 'ilya', 900, { puzzle_id: null }),
        attempt(6, 'nobody', 900),
        { source_table: 'puzzle_attempts', source_row: '{' },
      ]);
      await trx('knex_migrations').whereLike('name', '%-chess-rating').delete();
    });
    await host.restart();
    expect(await progressOf('vera')).toMatchObject({ rating: 1342, rated: 2, solves: [] });
    expect(await progressOf('ilya')).toMatchObject({ rating: 800, rated: 0 });
  } finally {
    await host.stop();
  }
});
