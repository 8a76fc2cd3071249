// Plays seeded random games of chess beside chess.js, and stops at the first disagreement.
import { parseArgs } from 'node:util';
import { playBesideChessJs } from '../../engine/turns/chess/testing/agreement.js';
import { withProgress } from '../arena/progress.js';
import { wholeNumber } from '../arena/settings.js';

const USAGE = 'Usage: npm run chess-agreement -- [--games 2000] [--seed 1]';

function readFlags(): { games: number; seed: number } {
  try {
    const { values } = parseArgs({
      options: { games: { type: 'string', default: '2000' }, seed: { type: 'string', default: '1' } },
    });
    return {
      games: wholeNumber(values.games, '--games', 1, 100_000),
      seed: wholeNumber(values.seed, '--seed', 0, 2 ** 31),
    };
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : String(error)}\n\n${USAGE}`);
    process.exit(2);
  }
}

const { games, seed } = readFlags();
const tally = new Map<string, number>();
const count = (what: string, more: number) => tally.set(what, (tally.get(what) ?? 0) + more);

withProgress('games', games, (index) => {
  const { feed, reason } = playBesideChessJs(seed + index);
  count('moves', feed.length);
  count('castlings', feed.filter(({ castle }) => castle).length);
  count('promotions', feed.filter(({ promotion }) => promotion).length);
  count(`ended by ${reason}`, 1);
});
console.log(`${games} games from seed ${seed} agree with chess.js.`);
for (const [what, total] of tally) console.log(`${String(total).padStart(9)} ${what}`);
