import { setsOf } from '../../engine/puzzles/sets.js';
import { entriesIn, fileOf } from '../generate/puzzles/files.js';
import { builtSearches } from '../generate/tactics/built-searches.js';
import { PROOF_EFFORT } from '../generate/tactics/proof.js';
import { FULL_STANDARD, stockfishFor } from '../generate/tactics/stockfish.js';
import { pliesOf } from '../generate/tactics/subject.js';
import { commandLine, valued } from '../setup/command/line.js';

const USAGE = `Usage: npm run verify -- tactics [game ...] [--every 1] [--effort ${PROOF_EFFORT}] [--nodes ${FULL_STANDARD.nodes}]
  game      chess-tactics, russian-tactics, english-tactics or spanish-tactics; all by default
  --every   takes one tactic in so many
  --effort  Master's at each step
  --nodes   Stockfish's at each step of a chess tactic`;

const { parse, choose, whole } = commandLine(USAGE);
const { positionals, values } = parse({
  allowPositionals: true,
  options: { every: valued('1'), effort: valued(`${PROOF_EFFORT}`), nodes: valued(`${FULL_STANDARD.nodes}`) },
});
const every = whole(values.every, '--every', 1, 1000);
const effort = whole(values.effort, '--effort', 1, 100_000);
const standards = [{ ...FULL_STANDARD, nodes: whole(values.nodes, '--nodes', 10_000, 100_000_000) }];
const { subjects, faultIn } = await builtSearches();

for (const subject of choose(subjects, ({ game }) => game.id, positionals)) {
  const { game } = subject;
  const stockfish = stockfishFor(subject);
  const taken = setsOf(game)
    .flatMap(({ id }) =>
      entriesIn(fileOf(game, id)).map(({ puzzle }, index) => ({ id: `${id}-${index + 1}`, puzzle })),
    )
    .filter((_, index) => index % every === 0);
  let failed = 0;
  for (const { id, puzzle } of taken) {
    const line = pliesOf(game, game.parsePuzzle(puzzle)).slice(1);
    const faults = [faultIn(subject, line, effort), await stockfish?.faultIn(line, standards)].filter(
      Boolean,
    );
    if (faults.length === 0) continue;
    failed++;
    console.log(`${game.id} ${id}: ${faults.join(' ')}`);
  }
  stockfish?.close();
  console.log(`${game.id}: ${taken.length - failed} of ${taken.length} hold.`);
  if (failed > 0) process.exitCode = 1;
}
