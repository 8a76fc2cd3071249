import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// This folder is plain JavaScript, checked by tsc, because it runs before anything is installed.

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string} path A file inside an installed package. */
export const installed = (path) => join(root, 'node_modules', path);

/** Progress goes to stderr, which keeps stdout clean for `npm pack --json`. @param {string} line */
export const say = (line) => process.stderr.write(`${line}\n`);

/** @param {string} line @returns {never} */
export function fail(line) {
  say(line);
  process.exit(1);
}

/**
 * Runs a step to its end, and says whether it worked.
 * @param {string} command @param {string[]} args @param {NodeJS.ProcessEnv} [env]
 */
export function succeeds(command, args, env) {
  const { status } = spawnSync(command, args, {
    cwd: root,
    stdio: ['ignore', 2, 2],
    env: { ...process.env, ...env },
  });
  return status === 0;
}

/**
 * Runs Node programs side by side, passes signals on, and exits with the first of them to end.
 * @param {string[][]} programs @param {NodeJS.ProcessEnv} [env]
 */
export function handOver(programs, env) {
  const children = programs.map((args) =>
    spawn(process.execPath, args, { cwd: root, stdio: 'inherit', env: { ...process.env, ...env } }),
  );
  const stopAll = () => children.forEach((child) => child.kill('SIGTERM'));
  process.on('SIGINT', stopAll).on('SIGTERM', stopAll);
  for (const child of children) {
    child.on('exit', (code) => {
      process.exitCode ??= code ?? 1;
      stopAll();
    });
  }
}
