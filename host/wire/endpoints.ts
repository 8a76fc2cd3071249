import type { z } from 'zod';
import { addressEndpoints } from './address.js';
import { adminEndpoints } from './admin.js';
import { arcadeEndpoints } from './arcade.js';
import { backupEndpoints } from './backups.js';
import { childEndpoints } from './children.js';
import { deviceEndpoints } from './devices.js';
import { guestEndpoints } from './guests.js';
import { honourEndpoints } from './honours.js';
import { householdEndpoints } from './household.js';
import { identityEndpoints } from './identity.js';
import { lessonEndpoints } from './lessons.js';
import { mailEndpoints } from './mail.js';
import { lobbyEndpoints } from './matches.js';
import { mistakeEndpoints } from './mistakes.js';
import { noticeEndpoints } from './notices.js';
import { peopleEndpoints } from './people.js';
import { playEndpoints } from './play.js';
import { puzzleEndpoints } from './puzzles.js';
import { recordEndpoints } from './records.js';
import { roomEndpoints } from './rooms.js';
import { shelfEndpoints } from './shelf.js';
import { tableEndpoints } from './table.js';

export const endpoints = {
  ...identityEndpoints,
  ...peopleEndpoints,
  ...lobbyEndpoints,
  ...tableEndpoints,
  ...roomEndpoints,
  ...playEndpoints,
  ...recordEndpoints,
  ...shelfEndpoints,
  ...arcadeEndpoints,
  ...puzzleEndpoints,
  ...mistakeEndpoints,
  ...lessonEndpoints,
  ...honourEndpoints,
  ...childEndpoints,
  ...adminEndpoints,
  ...backupEndpoints,
  ...householdEndpoints,
  ...deviceEndpoints,
  ...guestEndpoints,
  ...mailEndpoints,
  ...noticeEndpoints,
  ...addressEndpoints,
};

export type EndpointName = keyof typeof endpoints;

type Part = 'query' | 'body' | 'answer';
type Schema<Name extends EndpointName, P extends Part> = Name extends unknown
  ? (typeof endpoints)[Name] extends Record<P, infer Found>
    ? Found
    : z.ZodUndefined
  : never;

/** A query or a body as the sender writes it, and as the host has read it. */
export type Sent<Name extends EndpointName, P extends Part> = z.input<Schema<Name, P>>;
export type Read<Name extends EndpointName, P extends Part> = z.output<Schema<Name, P>>;
export type AnswerOf<Name extends EndpointName> = Read<Name, 'answer'>;

/** The names that follow a colon in the path. */
export type ParamOf<Path extends string> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Param}/${infer More}`
    ? Param | ParamOf<More>
    : Rest
  : never;
