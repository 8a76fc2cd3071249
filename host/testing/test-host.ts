import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { systemTime } from '../clock/system.js';
import { readConfig } from '../config/config.js';
import { openDatabase } from '../db/open.js';
import { startHost, type Host, type Surroundings } from '../host.js';
import type { Services } from '../services/services.js';
import { Client, GATEWAY_SECRET, gatewayHeaders, type Headers, type Who } from './client.js';
import { scratchFolder } from './scratch.js';

/** `npm test` builds first. A thread that had to load TypeScript would cost each host most of a second. */
const BUILT_WORKER = new URL('../../dist/host/workers/worker.js', import.meta.url);

let emptyDatabase: Buffer | undefined;

/** Migrating takes longer than most tests, so only a file's first host has it done, and the rest get a copy. */
async function createDatabase(path: string): Promise<void> {
  if (emptyDatabase) return writeFileSync(path, emptyDatabase, { mode: 0o600 });
  await (await openDatabase(path)).close();
  emptyDatabase = readFileSync(path);
}

export interface TestHost {
  readonly url: string;
  readonly services: Services;
  readonly greeting: string[];
  /** A temporary folder that holds the database, and goes with the host. */
  readonly folder: string;
  readonly logLines: string[];
  /** Calls as isputnik.home would for that person. */
  as(who: Who): Client;
  /** Calls with only these headers, and whatever cookies the host sets. */
  client(headers?: Headers): Client;
  /** Lets time pass, with the host running. */
  advance(ms: number): void;
  /** Lets time pass, with the machine asleep. */
  sleep(ms: number): void;
  /** Sets the system's date on or back, while no time passes. */
  stepDate(ms: number): void;
  /** Stops, lets `downMs` pass, and starts again on the same database. Clients follow it to its new port. */
  restart(downMs?: number): Promise<void>;
  stop(): Promise<void>;
}

/**
 * A real host on loopback with a database of its own: behind the gateway, unless `env` says otherwise.
 * With `frozenAt`, its clock starts there and moves only by `advance`.
 */
export async function startTestHost(
  env: NodeJS.ProcessEnv = {},
  {
    frozenAt,
    computerPace = 0,
    pushStandIn,
  }: { frozenAt?: number } & Pick<Surroundings, 'computerPace' | 'pushStandIn'> = {},
): Promise<TestHost> {
  const folder = scratchFolder();
  const logLines: string[] = [];
  const settings = { GATEWAY_SECRET, HOST: '127.0.0.1', PORT: '0', LOG_LEVEL: 'info' };
  const config = readConfig({ ...settings, DB_PATH: join(folder, 'games.sqlite'), ...env });
  if (!env.DB_PATH) await createDatabase(config.dbPath);
  const ahead = { date: 0, uptime: 0, running: 0 };
  const base =
    frozenAt === undefined ? systemTime() : { date: () => frozenAt, uptime: () => 0, running: () => 0 };
  const reading = (name: keyof typeof ahead) => () => base[name]() + ahead[name];
  const moveOn =
    (...names: (keyof typeof ahead)[]) =>
    (ms: number) =>
      names.forEach((name) => (ahead[name] += ms));
  const start = (): Promise<Host> =>
    startHost(config, {
      time: { date: reading('date'), uptime: reading('uptime'), running: reading('running') },
      computerPace,
      workerEntry: BUILT_WORKER,
      pushStandIn,
      logTo: { write: (line) => void logLines.push(line) },
    });
  let host = await start();
  const client = (headers?: Headers) => new Client(() => host.url, headers);
  return {
    get url() {
      return host.url;
    },
    get services() {
      return host.services;
    },
    get greeting() {
      return host.greeting;
    },
    folder,
    logLines,
    client,
    as: (who) => client(gatewayHeaders(who)),
    advance: moveOn('date', 'uptime', 'running'),
    sleep: moveOn('date', 'uptime'),
    stepDate: moveOn('date'),
    async restart(downMs = 0, whileDown?: () => Promise<void>) {
      await host.stop();
      await whileDown?.();
      ahead.date += downMs;
      ahead.running = -base.running();
      host = await start();
    },
    async stop() {
      await host.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
