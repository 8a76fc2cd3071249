// Shows that the tests bite: breaks each rule of checkers in a copy of the engine, and expects a test to fail.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { commandLine } from '../../setup/command/line.js';
import { MUTANTS, type Mutant } from './checkers.js';

const GAME = 'engine/turns/checkers';
const JEST = ['--experimental-vm-modules', 'node_modules/jest/bin/jest.js', '-i', '--json'];

commandLine('Usage: npm run verify -- mutants').parse({});
const copy = mkdtempSync(join(tmpdir(), 'mutants-'));

/** Counts failed tests and not failed suites, so a mutant that does not even load catches nothing. */
function failingTests(): number {
  const args = [...JEST, `${GAME}/board.test`, `${GAME}/rules.test`];
  const { stdout } = spawnSync(process.execPath, args, { cwd: copy, encoding: 'utf8', maxBuffer: 2 ** 28 });
  return (JSON.parse(stdout) as { numFailedTests: number }).numFailedTests;
}

function tryMutant([rule, file, sound, broken]: Mutant): void {
  const path = join(copy, GAME, `${file}.ts`);
  const source = readFileSync(path, 'utf8');
  if (!source.includes(sound)) throw new Error(`${file}.ts no longer holds "${sound}".`);
  writeFileSync(path, source.replace(sound, broken));
  const failed = failingTests();
  writeFileSync(path, source);
  console.log(`${rule}: ${failed ? `caught by ${failed}` : 'NOT CAUGHT'}`);
  if (!failed) process.exitCode = 1;
}

try {
  for (const part of ['engine', 'tools/setup', 'jest.config.js', 'tsconfig.json', 'package.json']) {
    cpSync(part, join(copy, part), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  if (failingTests() > 0) throw new Error('The tests fail with no rule broken.');
  MUTANTS.forEach(tryMutant);
} finally {
  rmSync(copy, { recursive: true, force: true });
}
