import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { root } from '../process.js';

const run = (script, ...args) =>
  spawnSync('npm', ['run', '--silent', script, '--', ...args], { cwd: root, encoding: 'utf8' });

test.each([
  ['arena', 'match-me'],
  ['tune', 'gomoku'],
  ['bench', 'frames'],
  ['verify', 'perft'],
  ['generate', 'openapi'],
])('%s lists its subcommands, and %s gives its own usage', (script, name) => {
  const own = expect.stringMatching(`^Usage: npm run ${script} -- ${name}`);
  expect(run(script, '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining(`\n  ${name} `) });
  expect(run(script, name, '--help')).toMatchObject({ status: 0, stdout: own });
});

test.each([
  [[], 'Name a subcommand.'],
  [['constructor'], 'There is no subcommand "constructor".'],
  [['perft', 'go'], 'There is no "go". Choose from checkers, chess.'],
])('verify refuses %j with the cause and the usage', (args, cause) => {
  const stderr = expect.stringContaining(`${cause}\n\nUsage: npm run verify -- `);
  expect(run('verify', ...args)).toMatchObject({ status: 2, stdout: '', stderr });
});

test('arguments that name no subcommand go to the default', () => {
  const { status, stdout } = run('arena', 'dominoes', '--levels', 'normal,easy', '--games', '2');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^dominoes .*seed 1\n.*normal/);
});
