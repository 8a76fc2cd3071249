import { loadComputer } from '../../engine/turns/computers.js';
import { playGame } from './duel.js';
import { withProgress } from './progress.js';
import { report } from './report.js';
import { readSettings, USAGE, type Settings } from './settings.js';

function settingsOrExit(): Settings {
  try {
    return readSettings(process.argv.slice(2));
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : String(error)}\n\n${USAGE}`);
    process.exit(2);
  }
}

async function run({ contests, pairings, games, seed, opening }: Settings): Promise<void> {
  for (const { game, options } of contests) {
    const computer = await loadComputer(game.id);
    console.log(`${game.id} ${JSON.stringify(options)}, computer v${computer.version}, seed ${seed}`);
    for (const levels of pairings) {
      const duel = { game, computer, options, levels, seed, opening };
      const outcomes = withProgress(levels.join(' against '), games, (index) => playGame(duel, index));
      console.log(report(levels, outcomes));
    }
  }
}

const settings = settingsOrExit();
if (settings.help) console.log(USAGE);
else await run(settings);
