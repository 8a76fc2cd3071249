// Does the host's check pass games that Master really played, and disprove those that it did not?
import { join } from 'node:path';
import { at, range } from '../../../engine/core/lists.js';
import type { GameDefinition } from '../../../engine/turns/contract.js';
import { hasPart } from '../../../engine/turns/games.js';
import { doubtsIn, loadMasterCheck } from '../../../engine/turns/master-check.js';
import { turnGames } from '../../../engine/turns/registry.js';
import { restoreMatch } from '../../../engine/turns/replay.js';
import { commandLine, valued } from '../../setup/command/line.js';
import { root } from '../../setup/process.js';
import { claimedGame, FORGED, HONEST, type Pairing } from './claimed-games.js';
import { cpuMs } from './cpu-clock.js';

const USAGE = `Usage: npm run arena -- master-check [game …] [--games 34] [--forged 12] [--seed 1] [--folder DIR] [--commit COMMIT]

Puts games through the host's check of Master: --games that Master played, at 2 to 950 ms a move, and --forged each
in which random moves and Easy stood in for it. Games are kept in the folder, and a later run plays only those that
it lacks. With --commit, the Master of that git commit plays the real games. Exits with 1 if one is disproved.`;

const line = commandLine(USAGE);
const { values, positionals } = line.parse({
  allowPositionals: true,
  options: {
    games: valued('34'),
    forged: valued('12'),
    seed: valued('1'),
    commit: { type: 'string' },
    folder: valued(join(root, '.cache/claimed-games')),
  },
});
const withMaster = turnGames.filter(({ id }) => hasPart(id, 'master'));
const games = line.choose(withMaster, ({ id }) => id, positionals);
const honestCount = line.whole(values.games, '--games', 0, 100_000);
const forgedCount = line.whole(values.forged, '--forged', 0, 100_000);
const seed = line.seed(values.seed);
const player = values.commit ? `master@${values.commit}` : 'master';

async function examine(game: GameDefinition, pairing: Pairing, index: number) {
  const { stored, memberWon } = await claimedGame(game, pairing, { seed, index, folder: values.folder });
  const check = await loadMasterCheck(game.id);
  const started = cpuMs();
  let doubt = 0;
  for (const each of doubtsIn(restoreMatch(game, stored), check)) {
    doubt = Math.max(doubt, each);
    if (doubt >= 1) break;
  }
  return { doubt, memberWon, ms: cpuMs() - started };
}

/** Prints a line, and returns how many were disproved. */
async function report(game: GameDefinition, label: string, pairings: readonly Pairing[]): Promise<number> {
  if (pairings.length === 0) return 0;
  const found = [];
  for (const [index, pairing] of pairings.entries()) found.push(await examine(game, pairing, index));
  const disproved = found.filter(({ doubt }) => doubt >= 1).length;
  const doubts = found.map(({ doubt }) => doubt);
  console.log(
    `${game.id}, ${label}: ${disproved} of ${found.length} disproved; the member won ${found.filter(({ memberWon }) => memberWon).length};`,
    `doubt ${Math.min(...doubts).toFixed(2)} to ${Math.max(...doubts).toFixed(2)};`,
    `slowest check ${Math.max(...found.map(({ ms }) => ms)).toFixed(0)} ms`,
  );
  return disproved;
}

for (const game of games) {
  const honest = range(honestCount).map((index) => ({ ...at(HONEST, index % HONEST.length), player }));
  if ((await report(game, player, honest)) > 0) process.exitCode = 1;
  for (const pairing of FORGED)
    await report(
      game,
      pairing.player,
      range(forgedCount).map(() => pairing),
    );
}
