import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { packageRoot } from '../support/package.js';

export const BIN = join(packageRoot, 'dist/host/cli.js');

/** Runs the built command with these settings and no others, on a free loopback port. */
export const runBin = (env: NodeJS.ProcessEnv, ...args: string[]) => runNode(env, BIN, ...args);

/** The same for any program that starts a host. */
export function runNode(env: NodeJS.ProcessEnv, ...args: string[]) {
  const child = spawn(process.execPath, args, {
    env: { HOST: '127.0.0.1', PORT: '0', ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  const ended = once(child, 'close').then(() => ({ code: child.exitCode, ...output }));

  /** The first group of `pattern`, once the command has printed it. */
  async function printed(pattern: RegExp): Promise<string> {
    for (;;) {
      const found = pattern.exec(output.stdout)?.[1];
      if (found) return found;
      const next = await Promise.race([once(child.stdout, 'data'), ended]);
      if ('code' in next) throw new Error(`The host ended with ${next.code}: ${next.stderr}`);
    }
  }
  return {
    output,
    ended,
    printed,
    origin: () => printed(/listening on (http:\S+)\/games\//),
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
