import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { startMatch } from '../testing/matches.js';
import { startTestHost } from '../testing/test-host.js';
import { ADMIN, download, upload } from './testing/copies.js';

const FOOLS_MATE = ['f2f3', 'e7e5', 'g2g4', 'd8h4'].map((move) => ({
  from: move.slice(0, 2),
  to: move.slice(2),
}));

let host;
beforeEach(async () => void (host = await startTestHost()));
afterEach(() => host.stop());

test('a restored match that has lost moves is refused alone, and earns nothing', async () => {
  const chess = { game: 'chess', options: { clock: { minutes: 10, increment: 0 } } };
  const [timed, won, whole] = [
    await startMatch(host, chess),
    await startMatch(host, chess),
    await startMatch(host),
  ];
  await timed.play(...FOOLS_MATE.slice(0, 3));
  await won.play(...FOOLS_MATE);
  await host.services.db.write((trx) => trx('match_moves').where('ply', '>=', 2).delete());

  const admin = host.as(ADMIN);
  expect((await upload(admin, await download(admin))).status).toBe(200);
  expect(host.logLines.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
  for (const { path, seats } of [timed, won])
    expect((await seats[0].get(path)).body.reason).toBe('unreadable-match');
  expect((await whole.play({ x: 1, y: 1 })).body.moveCount).toBe(1);
  expect((await won.seats[1].get('/awards/new')).body.awards).toEqual([]);
});
