import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import proxyAddress from 'proxy-addr';
import { z } from 'zod';
import { parseUser } from '../identity/user.js';
import { readMailing, type Mailing } from './mail.js';
import { StartError } from '../support/errors.js';
import { packageRoot } from '../support/package.js';
import type { User } from '../wire/index.js';

export type Auth = { mode: 'gateway'; secret: string } | { mode: 'dev'; user: User } | { mode: 'household' };

export interface Config {
  auth: Auth;
  production: boolean;
  host: string;
  port: number;
  /** The origin at which a household's links point. */
  appUrl?: string;
  /** The addresses of reverse proxies in front of a household. */
  trustProxy: string[];
  dbPath: string;
  staticPath: string;
  logLevel: string;
  maxStreams: number;
  /** Absent when mail is off. */
  mailing?: Mailing;
  backups: { folder: string; keep: number };
  /** Daily puzzles turn at its midnight. */
  timeZone: string;
}

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];
const MIN_SECRET_LENGTH = 32;

const wholeNumber = (min: number, max: number) =>
  z
    .string()
    .refine((text) => /^\d+$/.test(text) && +text >= min && +text <= max, {
      error: `must be a whole number from ${min} to ${max}`,
    })
    .transform(Number);

const oneOf = (values: string[]) =>
  z
    .string()
    .toLowerCase()
    .refine((text) => values.includes(text), `must be ${values.join(', ')} or unset`);

const origin = z
  .string()
  .refine((text) => /^https?:\/\/[^/?#@]+(\/games)?\/?$/i.test(text) && URL.canParse(text), {
    error: 'must be an address without a path, such as https://games.example.org',
  })
  .transform((text) => new URL(text).origin);

function areAddresses(list: string[]): boolean {
  try {
    // The library would read a bare number, which elsewhere means a count of proxies, as an address.
    return Boolean(proxyAddress.compile(list)) && !list.some((each) => /^\d+$/.test(each));
  } catch {
    return false;
  }
}

const addressList = z
  .string()
  .transform((text) =>
    text
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean),
  )
  .refine(areAddresses, 'must list addresses or ranges, such as 127.0.0.1 or 172.18.0.0/16, or be loopback');

/** Of any form, so nothing else would notice a quote that was left open or has a comment after it. */
const anyText = z.string().regex(/^[^"']/, 'must be wholly in quotes or without them');

const variables = z.object({
  NODE_ENV: anyText.optional(),
  GATEWAY_SECRET: z.string().optional(),
  DEV_USER: anyText.optional(),
  AUTH: oneOf(['household']).optional(),
  HOST: anyText.optional(),
  PORT: wholeNumber(0, 65535).default(4200),
  APP_URL: origin.optional(),
  TRUST_PROXY: addressList.default([]),
  DB_PATH: anyText.default('data/games.sqlite'),
  STATIC_PATH: anyText.default(join(packageRoot, 'dist/client')),
  LOG_LEVEL: oneOf(LOG_LEVELS).optional(),
  MAX_STREAMS: wholeNumber(0, 100_000).optional(),
  HOME_URL: z.string().optional(),
  SMTP_URL: z.string().optional(),
  MAIL_FROM: z.string().optional(),
  BACKUP_DIR: anyText.optional(),
  BACKUP_KEEP: wholeNumber(0, 1000).optional(),
  TZ: z.string().optional(),
});
type Variables = z.infer<typeof variables>;

/** `docker --env-file` and `set` on Windows leave a value's quotes on it. */
function unquoted(text = ''): string {
  const inner = /^(["'])(.*)\1$/s.exec(text.trim())?.[2];
  return inner === undefined ? text.trim() : unquoted(inner);
}

/** Version 1.0.0 kept the quotes in the path, and a family that has played there must not find an empty box. */
function refuseStrandedDatabase(given = '', dbPath: string): void {
  const stranded = given.trim();
  if (stranded === dbPath || !existsSync(stranded) || existsSync(dbPath)) return;
  throw new StartError(
    `DB_PATH is now read without its quotes. Move ${resolve(stranded)}, with any -wal file, to ${resolve(dbPath)}.`,
  );
}

/** Values lose their spaces and quotes, and an empty one counts as unset. */
function readVariables(env: NodeJS.ProcessEnv): Variables {
  const given = Object.fromEntries(
    Object.entries(env).map(([name, text]) => [name, unquoted(text) || undefined]),
  );
  const parsed = variables.safeParse(given);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => {
    const name = String(path[0]);
    return `${name} ${message}, not ${JSON.stringify(given[name])}.`;
  });
  throw new StartError(faults.join(' '));
}

function readDevUser(text: string): User {
  const [id, name, role = 'admin', lang, theme] = text.split(':');
  const user = parseUser({ id, name, role, lang, theme });
  if (user) return user;
  throw new StartError('DEV_USER must be id:name:role:lang:theme, with the role admin or member.');
}

/** The C library also takes a path, which the runtime has resolved for itself, and an offset such as MSK-3. */
function readTimeZone(name: string | undefined): string {
  const zoneNamed = (timeZone?: string) =>
    new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  if (name === undefined || /^:?\//.test(name)) return zoneNamed() || 'UTC';
  const [, sign, hours] = /^[A-Z]{3,5}([+-]?)(\d\d?)$/i.exec(name) ?? [];
  try {
    return zoneNamed(hours ? `Etc/GMT${sign || '+'}${Number(hours)}` : name.replace(/^:/, ''));
  } catch {
    throw new StartError(`TZ must be a time zone such as Europe/Moscow, not ${JSON.stringify(name)}.`);
  }
}

function chooseAuth({ GATEWAY_SECRET: secret, DEV_USER, AUTH }: Variables, production: boolean): Auth {
  if (secret) {
    if (production && (secret.length < MIN_SECRET_LENGTH || /change-me/i.test(secret))) {
      throw new StartError(
        `GATEWAY_SECRET must have at least ${MIN_SECRET_LENGTH} characters and not contain "change-me".`,
      );
    }
    return { mode: 'gateway', secret };
  }
  if (DEV_USER && !production) return { mode: 'dev', user: readDevUser(DEV_USER) };
  if (production && !AUTH) {
    throw new StartError(
      'Set GATEWAY_SECRET to run behind isputnik.home, or AUTH=household to run without it.',
    );
  }
  return { mode: 'household' };
}

export function readConfig(env: NodeJS.ProcessEnv): Config {
  const set = readVariables(env);
  refuseStrandedDatabase(env.DB_PATH, set.DB_PATH);
  const production = set.NODE_ENV === 'production';
  const auth = chooseAuth(set, production);
  const gateway = auth.mode === 'gateway';
  return {
    auth,
    production,
    host: set.HOST ?? (auth.mode === 'household' ? '0.0.0.0' : '127.0.0.1'),
    port: set.PORT,
    appUrl: set.APP_URL,
    trustProxy: set.TRUST_PROXY,
    dbPath: resolve(set.DB_PATH),
    staticPath: resolve(set.STATIC_PATH),
    // In a terminal, a line for each request would scroll the set-up link away.
    logLevel: set.LOG_LEVEL ?? (gateway ? 'info' : 'warn'),
    // The gateway has 128 connections for everything, and each stream keeps one.
    maxStreams: set.MAX_STREAMS ?? (gateway ? 96 : 2000),
    mailing: readMailing(set, auth.mode, set.GATEWAY_SECRET),
    backups: {
      folder: resolve(set.BACKUP_DIR ?? join(dirname(set.DB_PATH), 'backups')),
      // isputnik.home takes backups of its own.
      keep: set.BACKUP_KEEP ?? (auth.mode === 'household' ? 7 : 0),
    },
    timeZone: readTimeZone(set.TZ),
  };
}
