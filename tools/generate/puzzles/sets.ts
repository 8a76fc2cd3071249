import { existsSync } from 'node:fs';
import { Presets, SingleBar } from 'cli-progress';
import { buildSet, checkSet, mendSet, type PuzzleMaker } from '../../../engine/puzzles/maker.js';
import { setsOf, type PuzzleSet } from '../../../engine/puzzles/sets.js';
import { commandLine } from '../../setup/command/line.js';
import { entriesIn, fileOf, store } from './files.js';
import { makers } from './makers.js';

const USAGE = `Usage: npm run generate -- puzzles <build | mend | check> [game] [set ...] [--replace]
  build      writes the sets that are missing from assets/puzzles
  --replace  writes existing sets too, which gives released ids to other puzzles
  mend       redraws only the puzzles that fail the check, which also gives released ids to other puzzles
  check      vets every stored puzzle and makes it again from its seed`;

const { refuse, parse, choose } = commandLine(USAGE);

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

const setsBut = ({ game }: PuzzleMaker, left: readonly PuzzleSet[]) =>
  setsOf(game).filter((set) => !left.some(({ id }) => id === set.id));

/** Of the puzzles that some sets have on disk. */
function fingerprintsOf(maker: PuzzleMaker, sets: readonly PuzzleSet[]): Set<string> {
  const entries = sets
    .filter((set) => existsSync(fileOf(maker.game, set.id)))
    .flatMap((set) => entriesIn(fileOf(maker.game, set.id)));
  return new Set(entries.map(({ puzzle }) => maker.fingerprint(maker.game.parsePuzzle(puzzle))));
}

function build(maker: PuzzleMaker, chosen: readonly PuzzleSet[], replace: boolean): void {
  const wanted = chosen.filter((set) => replace || !existsSync(fileOf(maker.game, set.id)));
  const seen = fingerprintsOf(maker, setsBut(maker, wanted));
  for (const set of wanted)
    store(
      maker.game,
      set.id,
      withBar(maker, set, (tick) => buildSet(maker, set, seen, tick)),
    );
  console.log(`${maker.game.id}: wrote ${wanted.length} sets, kept ${chosen.length - wanted.length}.`);
}

function mend(maker: PuzzleMaker, chosen: readonly PuzzleSet[]): void {
  const seen = fingerprintsOf(maker, setsOf(maker.game));
  const kept = fingerprintsOf(maker, setsBut(maker, chosen));
  for (const set of chosen) {
    if (!existsSync(fileOf(maker.game, set.id))) refuse(`${maker.game.id} ${set.id} has not been built.`);
    const before = entriesIn(fileOf(maker.game, set.id));
    const after = withBar(maker, set, (tick) => mendSet(maker, set, before, { seen, kept, tick }));
    store(maker.game, set.id, after);
    console.log(
      `${maker.game.id} ${set.id}: redrew ${after.filter((entry) => !before.includes(entry)).length}.`,
    );
  }
}

function check(maker: PuzzleMaker, chosen: readonly PuzzleSet[]): void {
  const seen = new Set<string>();
  const faults = chosen.flatMap((set) => {
    if (!existsSync(fileOf(maker.game, set.id))) return [`${set.id}: The file is missing.`];
    const entries = entriesIn(fileOf(maker.game, set.id));
    return withBar(maker, set, (tick) => checkSet(maker, set, entries, { seen, remakeEvery: 1, tick }));
  });
  console.log([...faults, `${maker.game.id}: ${faults.length} faults.`].join('\n'));
  if (faults.length > 0) process.exitCode = 1;
}

const { positionals, values } = parse({
  allowPositionals: true,
  options: { replace: { type: 'boolean', default: false } },
});
const [action, ...names] = positionals;
if (action !== 'build' && action !== 'mend' && action !== 'check') refuse('Say "build", "mend" or "check".');
for (const maker of choose(makers, ({ game }) => game.id, names.slice(0, 1))) {
  const sets = choose(setsOf(maker.game), ({ id }) => id, names.slice(1));
  if (action === 'build') build(maker, sets, values.replace);
  else if (action === 'mend') mend(maker, sets);
  else check(maker, sets);
}
