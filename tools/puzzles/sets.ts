import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Presets, SingleBar } from 'cli-progress';
import { buildSet, checkSet, type PuzzleMaker } from '../../engine/puzzles/maker.js';
import { setsOf, type PuzzleSet, type SetEntry } from '../../engine/puzzles/sets.js';
import { makers } from './makers.js';

const USAGE = `Usage: npm run puzzles -- <build | check> [game] [set ...] [--replace]
  build      writes the sets that are missing from assets/puzzles
  --replace  writes existing sets too, which gives released ids to other puzzles
  check      vets every stored puzzle and makes it again from its seed`;

const folderOf = ({ game }: PuzzleMaker) => new URL(`../../assets/puzzles/${game.id}/`, import.meta.url);
const fileOf = (maker: PuzzleMaker, set: PuzzleSet) => new URL(`${set.id}.json`, folderOf(maker));
const read = (file: URL) => JSON.parse(readFileSync(file, 'utf8')) as SetEntry[];

function withBar<T>(maker: PuzzleMaker, set: PuzzleSet, job: (tick: () => void) => T): T {
  const label = `${maker.game.id} ${set.id}`.padEnd(20);
  const format = `${label} {bar} {value}/{total} {duration_formatted}`;
  const bar = new SingleBar({ format, noTTYOutput: true }, Presets.shades_classic);
  bar.start(set.count, 0);
  try {
    return job(() => bar.increment());
  } finally {
    bar.stop();
  }
}

function build(maker: PuzzleMaker, chosen: readonly PuzzleSet[], replace: boolean): void {
  const wanted = chosen.filter((set) => replace || !existsSync(fileOf(maker, set)));
  const kept = setsOf(maker.game)
    .filter((set) => !wanted.some(({ id }) => id === set.id) && existsSync(fileOf(maker, set)))
    .flatMap((set) => read(fileOf(maker, set)));
  const seen = new Set(kept.map(({ puzzle }) => maker.fingerprint(maker.game.parsePuzzle(puzzle))));
  mkdirSync(folderOf(maker), { recursive: true });
  for (const set of wanted) {
    const entries = withBar(maker, set, (tick) => buildSet(maker, set, seen, tick));
    writeFileSync(fileOf(maker, set), `[\n${entries.map((entry) => JSON.stringify(entry)).join(',\n')}\n]\n`);
  }
  console.log(`${maker.game.id}: wrote ${wanted.length} sets, kept ${chosen.length - wanted.length}.`);
}

function check(maker: PuzzleMaker, chosen: readonly PuzzleSet[]): void {
  const seen = new Set<string>();
  const faults = chosen.flatMap((set) => {
    if (!existsSync(fileOf(maker, set))) return [`${set.id}: The file is missing.`];
    const entries = read(fileOf(maker, set));
    return withBar(maker, set, (tick) => checkSet(maker, set, entries, { seen, remakeEvery: 1, tick }));
  });
  console.log([...faults, `${maker.game.id}: ${faults.length} faults.`].join('\n'));
  if (faults.length > 0) process.exitCode = 1;
}

function refuse(message: string): never {
  console.error(`${message}\n${USAGE}`);
  process.exit(2);
}

/** The items that `names` asks for; all of them if it is empty. */
function choose<T>(items: readonly T[], nameOf: (item: T) => string, names: readonly string[]): T[] {
  const known = items.map(nameOf);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) refuse(`There is no "${unknown}". Choose from ${known.join(', ')}.`);
  return items.filter((item) => names.length === 0 || names.includes(nameOf(item)));
}

function readArguments() {
  try {
    return parseArgs({ allowPositionals: true, options: { replace: { type: 'boolean', default: false } } });
  } catch (error) {
    return refuse(error instanceof Error ? error.message : String(error));
  }
}

const { positionals, values } = readArguments();
const [action, ...names] = positionals;
if (action !== 'build' && action !== 'check') refuse('Say "build" or "check".');
for (const maker of choose(makers, ({ game }) => game.id, names.slice(0, 1))) {
  const sets = choose(setsOf(maker.game), ({ id }) => id, names.slice(1));
  if (action === 'build') build(maker, sets, values.replace);
  else check(maker, sets);
}
