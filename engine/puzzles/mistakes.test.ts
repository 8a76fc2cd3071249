import { expect, test } from '@jest/globals';
import { range } from '../core/lists.js';
import { chess } from '../turns/chess/index.js';
import { restoreMatch } from '../turns/replay.js';
import { mistakesIn, MOST_FROM_A_GAME, MOST_OPEN, NO_MISTAKES, parseMistake, withNews } from './mistakes.js';
import { chessMoves, FOOLS_MATE } from './testing/mistakes.js';

const named = (...ids) => ids.map((id) => ({ ...FOOLS_MATE, id }));
const idsIn = ({ open }) => open.map(({ id }) => id);

test('a review gives the worst mistakes of one seat, each with the game up to it', () => {
  const moves = chessMoves(
    'a2a3 a7a6 b2b3 b7b6 c2c3 c7c6 d2d3 d7d6 e2e3 e7e6 f2f3 f7f6 g2g3 g7g6 h2h3 h7h6 a3a4',
  );
  const match = restoreMatch(chess, { options: {}, seed: 0, moves });
  const better = { from: 'g1', to: 'h3' };
  const slips = moves.map((_, ply) => ({
    ply,
    by: ply % 2,
    loss: 0.1 + ply / 100,
    turning: ply < 16,
    better,
  }));
  const found = mistakesIn(match, { slips }, 0);
  expect(found).toHaveLength(MOST_FROM_A_GAME);
  expect(found.map((each) => each.moves.length)).toEqual([4, 6, 8, 10, 12, 14]);
  expect(parseMistake(chess, found[0])).toMatchObject({ played: moves[4], better });
});

test('a solved mistake is not found again, and the oldest make room', () => {
  const first = withNews(NO_MISTAKES, { found: named('a', 'b', 'a'), solved: [] });
  const second = withNews(first, { found: named('c', 'b'), solved: ['a'] });
  expect([idsIn(first), idsIn(second)]).toEqual([
    ['a', 'b'],
    ['c', 'b'],
  ]);
  expect(withNews(second, { found: named('a', 'c'), solved: ['a'] })).toEqual(second);
  const full = withNews(second, { found: named(...range(MOST_OPEN - 1).map(String)), solved: [] });
  expect([full.open.length, idsIn(full).at(-1)]).toEqual([MOST_OPEN, 'c']);
});
