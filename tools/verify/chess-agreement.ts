// Plays seeded random games of chess beside chess.js, and stops at the first disagreement.
import { playBesideChessJs } from '../../engine/turns/chess/testing/agreement.js';
import { withProgress } from '../setup/command/progress.js';
import { commandLine, valued } from '../setup/command/line.js';

const line = commandLine('Usage: npm run verify -- chess-agreement [--games 2000] [--seed 1]');
const { values } = line.parse({ options: { games: valued('2000'), seed: valued('1') } });
const games = line.whole(values.games, '--games', 1, 100_000);
const seed = line.whole(values.seed, '--seed', 0, 2 ** 31);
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
