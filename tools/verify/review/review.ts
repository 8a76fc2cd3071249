// Checks Review's marks against a far stronger judge, and times it.
import { readFileSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { range } from '../../../engine/core/lists.js';
import type { GameDefinition } from '../../../engine/turns/contract.js';
import { loadReader } from '../../../engine/turns/notation/read.js';
import { withoutRuleDraws } from '../../../engine/turns/notation/rule-draws.js';
import { splitSheets } from '../../../engine/turns/notation/sheets.js';
import { gamesWith } from '../../../engine/turns/registry.js';
import { restoreMatch } from '../../../engine/turns/replay.js';
import { reviewsOf, type Slip } from '../../../engine/turns/review.js';
import { builtJudge } from '../../ai/arena/built-masters.js';
import { cpuMs } from '../../ai/arena/cpu-clock.js';
import { levelGame, type SampleGame } from '../../ai/arena/level-games.js';
import { commandLine, valued } from '../../setup/command/line.js';
import { root } from '../../setup/process.js';
import { masterReference, scaled } from './own-master.js';
import { stockfishReference } from './stockfish.js';
import { check, tally, type Checked } from './tally.js';

const PLIES = 80;
const MOST_SECONDS = 30;
const SEEDS = { tuning: 100, test: 300 };

const line =
  commandLine(`Usage: npm run verify -- review [game...] [--games 12] [--tuning] [--file games.pgn] [--haste 1]

Reviews the first 40 moves of each game, and checks the marks: in chess against Stockfish, and in the other games
against Master at twenty times the effort. That takes minutes a game, so its figures are kept in .cache/review.

  --tuning  takes the games that Review is tuned on, in place of those that are kept for testing it
  --file    takes the games of a PGN or PDN file
  --haste   divides Review's effort, and so Master's, by this number, for a rough check`);
const { values, positionals } = line.parse({
  options: {
    games: valued('12'),
    haste: valued('1'),
    tuning: { type: 'boolean', default: false },
    file: { type: 'string' },
  },
  allowPositionals: true,
});
const count = line.whole(values.games, '--games', 1, 1000);
const haste = line.whole(values.haste, '--haste', 1, 100);
const set = values.tuning ? 'tuning' : 'test';

async function gamesIn(file: string, gameId: string): Promise<SampleGame[]> {
  const sheets = splitSheets(line.read(() => readFileSync(file, 'utf8')));
  if ('kind' in sheets) return line.refuse(`${file} cannot be read: ${sheets.kind}.`);
  const read = await loadReader();
  return sheets
    .map((sheet) => read(sheet, extname(file).slice(1)))
    .flatMap(({ game, options, moves }) => (game === gameId && options ? [{ options, moves }] : []))
    .slice(0, count);
}

async function samplesOf(game: GameDefinition): Promise<SampleGame[]> {
  if (values.file) return gamesIn(resolve(process.env.INIT_CWD ?? '.', values.file), game.id);
  // Stockfish held to a rating cannot be seeded, so its games are kept.
  if (game.id === 'chess') return gamesIn(resolve(root, `tools/verify/review/${set}.pgn`), game.id);
  const samples: SampleGame[] = [];
  for (const index of range(count))
    samples.push(await levelGame(game, ['normal', index % 2 ? 'easy' : 'normal'], SEEDS[set], index));
  return samples;
}

async function verify(game: GameDefinition): Promise<void> {
  const samples = await samplesOf(game);
  if (samples.length === 0) return;
  const built = await builtJudge(game.id);
  const [judge, version] = [scaled(built.judge, 1 / haste), `${built.version}-${haste}`];
  const reference = game.id === 'chess' ? await stockfishReference() : masterReference(judge, version);
  const checked: Checked[] = [];
  const slowest = { chart: 0, whole: 0 };
  console.log(`${game.id}, against ${reference.name}`);
  for (const [index, { options, moves }] of samples.entries()) {
    const match = restoreMatch(withoutRuleDraws(game), { options, seed: 0, moves: moves.slice(0, PLIES) });
    const started = cpuMs();
    const seconds = () => (cpuMs() - started) / 1000;
    let slips: readonly Slip[] | undefined;
    for (const review of reviewsOf(match, judge)) {
      if (!slips) slowest.chart = Math.max(slowest.chart, seconds());
      slips = review.slips;
    }
    slowest.whole = Math.max(slowest.whole, seconds());
    console.log(
      `  game ${index + 1} of ${samples.length}: ${match.plies.length} plies in ${seconds().toFixed(1)} s`,
    );
    checked.push(...(await check(match, slips ?? [], reference)));
  }
  reference.close?.();
  const timing = {
    text: `The slowest game: ${slowest.whole.toFixed(1)} s of CPU (at most ${MOST_SECONDS}); the slowest first chart: ${slowest.chart.toFixed(1)} s`,
    isMet: slowest.whole <= MOST_SECONDS,
  };
  for (const { text, isMet } of [...tally(checked), timing]) {
    console.log(`  ${isMet ? 'met   ' : 'MISSED'} ${text}`);
    if (!isMet) process.exitCode = 1;
  }
}

for (const game of line.choose(gamesWith('judge'), ({ id }) => id, positionals)) await verify(game);
