// Replays files of arcade runs, and exits with 1 if any run differs from what its file says.
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { commandLine } from '../../setup/command/line.js';
import { checkRun, runFileSchema } from './check-runs.js';

function checkFile(path: string): boolean {
  const file = runFileSchema.safeParse(JSON.parse(readFileSync(path, 'utf8')));
  if (!file.success) throw new Error(`It is not a file of runs.\n${z.prettifyError(file.error)}`);
  const verdicts = file.data.runs.map(checkRun);
  verdicts.forEach(({ summary, faults }, index) => {
    console.log(`${faults.length ? 'FAIL' : 'ok  '} ${index + 1}. ${summary}`);
    for (const fault of faults) console.log(`       ${fault}`);
  });
  return verdicts.every(({ faults }) => faults.length === 0);
}

const line = commandLine('Usage: npm run verify -- replay <runs.json>...');
const paths = line.parse({ allowPositionals: true }).positionals;
if (paths.length === 0) line.refuse('Name a file of runs.');
for (const path of paths) {
  console.log(path);
  try {
    if (!checkFile(path)) process.exitCode = 1;
  } catch (error) {
    console.error(`Cannot read ${path}: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 1;
  }
}
