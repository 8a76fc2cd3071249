import { setFlagsFromString } from 'node:v8';
import type { Surroundings } from './host.js';
import { StartError } from './support/errors.js';
import { version } from './support/package.js';

/** The last two are a terminal window that closes, and Ctrl+Break on Windows. */
const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGBREAK'];

export function fail(error: unknown): never {
  console.error(error instanceof StartError ? error.message : error);
  process.exit(1);
}

/** npx passes a signal only to the shell that it runs us in, and some shells die without passing it on. */
function stopWithNpx(stop: () => void): void {
  const { npm_lifecycle_event: event, npm_lifecycle_script: script } = process.env;
  if (event !== 'npx' || !script?.includes('isputnik-games')) return;
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && stop(), 200).unref();
}

/** Loaded only now, so that --help answers at once. */
export async function prepare() {
  // Whatever is made from here on, by us or by SQLite, is for this user alone.
  process.umask(0o077);
  const config = (await import('./config/config.js')).readConfig(process.env);
  (await import('./db/driver.js')).checkDriver();
  return config;
}

/** Runs the host until the process is told to stop. */
export async function serve(surroundings?: Surroundings): Promise<void> {
  // After a few requests that wait, such as streams, V8 would make parts of every request in its old space.
  // Each of those then keeps its whole request in memory until the next full collection.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const config = await prepare();
  const starting = (await import('./host.js')).startHost(config, surroundings);
  const stop = () => void starting.then((host) => host.stop()).then(() => process.exit(0), fail);
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  stopWithNpx(stop);
  const { url, lanUrl, greeting, services } = await starting;
  services.workers
    .keepReady()
    .catch((err: unknown) => services.log.debug({ err }, 'No worker was made ready'));
  console.log(`iSputnik Games ${version} (${config.auth.mode} mode) is listening on ${url}/games/`);
  if (lanUrl !== url) console.log(`On your network: ${lanUrl}/games/`);
  for (const line of greeting) console.log(line);
}
