#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { commands } from './commands/index.js';
import { fail, prepare, serve } from './start.js';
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
