import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// The scripts here are plain JavaScript, checked by tsc, because they run before anything is installed.

export const root = fileURLToPath(new URL('../..', import.meta.url));

const firstParent = process.ppid;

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
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function succeeds(command, args, env, options) {
  const { status } = spawnSync(command, args, {
    cwd: root,
    stdio: ['ignore', 2, 2],
    env: { ...process.env, ...env },
    ...options,
  });
  return status === 0;
}

/** @param {string[]} args Plain words. @param {NodeJS.ProcessEnv} env */
export function npmSucceeds(args, env, cwd = root) {
  const npm = process.env.npm_execpath;
  // On Windows npm is a batch file, which only a shell runs.
  return npm
    ? succeeds(process.execPath, [npm, ...args], env, { cwd })
    : succeeds(['npm', ...args].join(' '), [], env, { cwd, shell: true });
}

/**
 * npm passes a signal only to the shell that it runs a script in, and some shells die without passing it on.
 * @param {() => void} stop
 */
export function stopWithNpm(stop) {
  if (!process.env.npm_lifecycle_script?.includes('tools/setup/')) return;
  const watch = setInterval(() => {
    if (process.ppid === firstParent) return;
    clearInterval(watch);
    stop();
  }, 100).unref();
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
  stopWithNpm(stopAll);
  for (const child of children) {
    child.on('exit', (code) => {
      process.exitCode ??= code ?? 1;
      stopAll();
    });
  }
}
