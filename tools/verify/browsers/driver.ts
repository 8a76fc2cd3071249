import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Point } from '../../../scenes/stage/geometry.js';
import { fail } from '../../setup/process.js';
import { installWithApt, onPath } from '../../setup/programs.js';

export const WINDOW = { width: 1280, height: 800 };
const PATIENCE_MS = 90_000;

/** What this check needs of a browser that Playwright cannot drive. */
export interface Driver {
  readonly version: string;
  open(url: string): Promise<unknown>;
  /** The value of an expression in the page, which must survive JSON. */
  evaluate<T>(expression: string): Promise<T>;
  click(point: Point): Promise<unknown>;
  /** A PNG in base 64. */
  screenshot(): Promise<string>;
  close(): Promise<void>;
}

/** Both protocols describe a click alike. */
export const clickAt = ({ x, y }: Point) => [
  {
    type: 'pointer',
    id: 'mouse',
    actions: [
      { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ],
  },
];

export function program(names: string[], debianPackage: string): string {
  const found = onPath(names) ?? (installWithApt(debianPackage) ? onPath(names) : undefined);
  return found ?? fail(`${names.join(' or ')} is not on PATH. Debian has it in ${debianPackage}.`);
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Asks again and again, until the answer is something. */
export async function until<T>(what: string, ask: () => Promise<T | null | undefined | false>): Promise<T> {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(150)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${what}.`);
}

/** It is ended with this process at the latest. */
export function launch(command: string, args: string[], env: NodeJS.ProcessEnv = {}): ChildProcess {
  const child = spawn(command, args, {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.once('exit', () => child.kill());
  return child;
}

export async function end(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, 'exit');
}
