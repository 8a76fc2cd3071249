import { fork } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bench } from './measure.js';

export interface Usage {
  readonly cpuMs: number;
  /** The most that has been resident at once, in millions of bytes. */
  readonly peakMb: number;
}

export interface Server {
  readonly port: number;
  usage(): Promise<Usage>;
  /** All that it has written to its output. */
  printed(): string;
  stop(): Promise<void>;
}

export interface Program {
  readonly file: string;
  readonly nodeFlags?: readonly string[];
  /** Its settings, given a folder of its own. */
  readonly env: (folder: string) => NodeJS.ProcessEnv;
}

const PROBE = new URL('./probe.js', import.meta.url).href;

/** Runs a server as a process of its own until the measure ends. It logs to a file, which costs the load nothing. */
export async function startServer(bench: Bench, { file, nodeFlags = [], env }: Program): Promise<Server> {
  const folder = mkdtempSync(join(bench.folder, 'server-'));
  const logFile = join(folder, 'log');
  const log = openSync(logFile, 'w');
  const child = fork(file, {
    execArgv: [...nodeFlags, '--import', PROBE],
    env: { NODE_ENV: 'production', HOST: '127.0.0.1', PORT: '0', ...env(folder) },
    stdio: ['ignore', log, log, 'ipc'],
  });
  closeSync(log);
  const exited = once(child, 'exit');
  async function stop(): Promise<void> {
    child.kill();
    await exited;
  }
  bench.atEnd(stop);

  async function usage(): Promise<Usage> {
    child.send('usage');
    const [used] = (await once(child, 'message')) as [NodeJS.ResourceUsage];
    return { cpuMs: (used.userCPUTime + used.systemCPUTime) / 1000, peakMb: (used.maxRSS * 1024) / 1e6 };
  }

  const printed = () => readFileSync(logFile, 'utf8');
  for (;;) {
    const port = /listening on http:\/\/127\.0\.0\.1:(\d+)/.exec(printed())?.[1];
    if (port) return { port: Number(port), usage, printed, stop };
    if (child.exitCode !== null || child.signalCode) throw new Error(`${file} ended with: ${printed()}`);
    await sleep(50);
  }
}
