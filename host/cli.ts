#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { commands } from './commands/index.js';
import { messageOf, StartError } from './support/errors.js';
import { version } from './support/package.js';

const HELP = `Usage: isputnik-games [command] [--help] [--version]

Without a command, starts the iSputnik Games host.

${commands.map(({ name, argument, summary }) => `  ${`${name} ${argument}`.padEnd(19)}${summary}`).join('\n')}

Settings are environment variables:

  PORT            Port to listen on; 0 picks a free one (4200)
  HOST            Address to listen on (0.0.0.0 for a household, else 127.0.0.1)
  DB_PATH         The SQLite file (data/games.sqlite)
  GATEWAY_SECRET  Run behind isputnik.home, which shares this secret
  AUTH            "household" to run without isputnik.home when NODE_ENV=production
  APP_URL         Where a household's links point, such as https://games.example.org
  TRUST_PROXY     Addresses of the reverse proxies in front of a household, or "loopback"
  DEV_USER        id:name:role:lang:theme, to skip signing in on localhost
  STATIC_PATH     Serve the client from this folder (the built-in one)
  LOG_LEVEL       trace, debug, info, warn, error, fatal or silent
  MAX_STREAMS     Live connections, past which pages poll (96 behind isputnik.home, else 2000)
  SMTP_URL        A household's mail server, such as smtps://user:password@mail.example.org
  MAIL_FROM       The address that its mail comes from (the account's name)
  HOME_URL        isputnik.home's address, to tell it of invitations, turns and results
  BACKUP_DIR      Where daily backups go (backups, beside the database)
  BACKUP_KEEP     How many daily backups to keep; 0 takes none (7 for a household, else 0)`;

/** The last two are a terminal window that closes, and Ctrl+Break on Windows. */
const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGBREAK'];

function fail(error: unknown): never {
  console.error(error instanceof StartError ? error.message : error);
  process.exit(1);
}

function readArguments() {
  try {
    const options = {
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    } as const;
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    throw new StartError(`${messageOf(error).split('. ')[0]}. See isputnik-games --help.`);
  }
}

/** npx passes a signal only to the shell that it runs us in, and some shells die without passing it on. */
function stopWithNpx(stop: () => void): void {
  const { npm_lifecycle_event: event, npm_lifecycle_script: script } = process.env;
  if (event !== 'npx' || !script?.includes('isputnik-games')) return;
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && stop(), 200).unref();
}

/** Loaded only now, so that --help answers at once. */
async function prepare() {
  // Whatever is made from here on, by us or by SQLite, is for this user alone.
  process.umask(0o077);
  const config = (await import('./config/config.js')).readConfig(process.env);
  (await import('./db/driver.js')).checkDriver();
  return config;
}

async function serve(): Promise<void> {
  // After a few requests that wait, such as streams, V8 would make parts of every request in its old space.
  // Each of those then keeps its whole request in memory until the next full collection.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const config = await prepare();
  const starting = (await import('./host.js')).startHost(config);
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

async function runCommand([name, argument, ...extra]: string[]): Promise<void> {
  const command = commands.find((known) => known.name === name);
  if (!command) throw new StartError(`There is no command "${name}". See isputnik-games --help.`);
  const fits = argument === undefined ? !command.argument.startsWith('<') : command.argument !== '';
  if (extra.length > 0 || !fits) {
    throw new StartError(`Usage: isputnik-games ${name} ${command.argument}`.trim());
  }
  const config = await prepare();
  for (const line of await (await command.load()).run(config, argument)) console.log(line);
}

async function main(): Promise<void> {
  const { values: asked, positionals } = readArguments();
  if (asked.help) console.log(HELP);
  else if (asked.version) console.log(version);
  else if (positionals.length > 0) await runCommand(positionals);
  else await serve();
}

await main().catch(fail);
