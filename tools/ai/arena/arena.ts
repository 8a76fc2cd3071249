import { appendFileSync } from 'node:fs';
import type { Pair } from '../../../engine/turns/two-seats.js';
import { commandLine } from '../../setup/command/line.js';
import { startProgress } from '../../setup/command/progress.js';
import { playGame, type PlayedDuel } from './duel.js';
import type { Terms } from './player.js';
import { playerNamed } from './players.js';
import { report, tally } from './report.js';
import { readSettings, USAGE, type Settings } from './settings.js';

async function playPairing(names: Pair<string>, terms: Terms, settings: Settings): Promise<PlayedDuel[]> {
  const { games, skip, seed, opening, log } = settings;
  const players = [await playerNamed(names[0], terms), await playerNamed(names[1], terms)] as const;
  const progress = startProgress(names.join(' against '), games - skip);
  const outcomes: PlayedDuel[] = [];
  try {
    for (let index = skip; index < games; index++) {
      const outcome = await playGame({ terms, players, seed, opening }, index);
      outcomes.push(outcome);
      progress.step(() => tally(outcomes));
      const { winner, moves } = outcome;
      const line = { game: terms.game.id, options: terms.options, names, seed, index, winner, moves };
      if (log) appendFileSync(log, `${JSON.stringify(line)}\n`);
    }
  } finally {
    progress.stop();
    for (const player of players) player.close?.();
  }
  return outcomes;
}

async function run(settings: Settings): Promise<void> {
  for (const { game, options } of settings.contests) {
    console.log(`${game.id} ${JSON.stringify(options)}, seed ${settings.seed}`);
    for (const names of settings.pairings) {
      console.log(report(names, await playPairing(names, { game, options, ms: settings.ms }, settings)));
    }
  }
}

await run(commandLine(USAGE).read(() => readSettings(process.argv.slice(2))));
