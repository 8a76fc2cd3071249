import { existsSync } from 'node:fs';
import { Presets, SingleBar } from 'cli-progress';
import { seededRandom } from '../../../engine/core/random.js';
import { DAILY } from '../../../engine/puzzles/sets.js';
import { commandLine, valued } from '../../setup/command/line.js';
import { fileOf, store } from '../puzzles/files.js';
import { builtSearches } from './built-searches.js';
import { collect } from './collect.js';
import { intoSets, sizeOf } from './sets.js';

const USAGE = `Usage: npm run generate -- tactics [game ...] [--seed 1] [--replace]
  game       chess-tactics, russian-tactics, english-tactics or spanish-tactics; all by default
  --replace  writes existing sets too, which gives released ids to other puzzles
A run that is cut short goes on from .cache/tactics. Delete that folder after a change to the miner or to Master.`;

const { parse, choose, seed: readSeed } = commandLine(USAGE);
const { positionals, values } = parse({
  allowPositionals: true,
  options: { seed: valued('1'), replace: { type: 'boolean', default: false } },
});
const seed = readSeed(values.seed);
const searches = await builtSearches();

for (const subject of choose(searches.subjects, ({ game }) => game.id, positionals)) {
  const { game } = subject;
  if (!values.replace && existsSync(fileOf(game, DAILY))) {
    console.log(`${game.id}: kept, since it has its sets.`);
    continue;
  }
  const format = `${game.id.padEnd(16)} {bar} {value}/{total} from {games} games {duration_formatted}`;
  const bar = new SingleBar({ format, noTTYOutput: true }, Presets.shades_classic);
  bar.start(sizeOf(game), 0, { games: 0 });
  const entries = await collect(searches, subject, seed, (kept, games) =>
    bar.update(kept, { games }),
  ).finally(() => bar.stop());
  for (const [id, set] of intoSets(game, entries, seededRandom(seed))) store(game, id, set);
}
