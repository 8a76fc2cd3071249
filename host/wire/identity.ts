import { z } from 'zod';
import { done, type Endpoints } from './fields.js';
import { Avatars } from './people.js';

export const MAX_ID = 64;
export const MAX_NAME = 120;
const MOST_UNMET = 50;
export const LANG = /^[a-z]{2}(-[A-Z]{2})?$/;
export const THEME = /^[a-z][a-z0-9-]{0,30}$/;

export const ErrorBody = z.object({
  error: z.string().describe('A sentence for people.'),
  reason: z.string().optional().describe('A stable code, which a client puts into the reader’s language.'),
  details: z.unknown().optional(),
  guest: z.literal(true).optional().describe('On a 401: the caller’s guest link no longer works.'),
  retry: z.literal(true).optional().describe('On a 400: keep the request, and send it again later.'),
});
export type ErrorBody = z.infer<typeof ErrorBody>;

export const Role = z.enum(['admin', 'member', 'guest']);
export type Role = z.infer<typeof Role>;

export const Person = z.object({ id: z.string(), name: z.string() });
export type Person = z.infer<typeof Person>;

export const User = Person.extend({
  role: Role,
  lang: z.string(),
  theme: z.string(),
  child: z.literal(true).optional(),
  guestMatch: z.string().optional(),
  guestRoom: z.string().optional().describe('For a visitor, in place of `guestMatch`: the room’s code.'),
});
export type User = z.infer<typeof User>;

export const AuthMode = z.enum(['gateway', 'dev', 'household']);
export type AuthMode = z.infer<typeof AuthMode>;

export const Me = z.object({
  user: User,
  avatars: Avatars,
  games: z.array(z.string()),
  guests: z.boolean(),
  mail: z.boolean().describe('The host sends mail itself, so members can give it an address.'),
  appUrl: z.string().optional().describe('For a household’s member: `APP_URL`, to which a device can move.'),
  version: z.string(),
  stage: z.string(),
  auth: AuthMode.describe('Which front door let the caller in, and so which account pages exist.'),
  confirmsMoves: z.boolean().describe('The member wants to be asked before each move is played.'),
  onTv: z.literal(true).optional().describe('Signed in by a code, so the whole room may see the screen.'),
  locksIn: z.number().optional().describe('On a device that locks: milliseconds left without a touch.'),
  otherMatches: z
    .array(z.object({ id: z.string(), game: z.string(), from: z.string() }))
    .optional()
    .describe('For a guest who has opened several invitations in one browser: the others.'),
});
export type Me = z.infer<typeof Me>;

export const Roster = z.object({ members: z.array(Person) });
export type Roster = z.infer<typeof Roster>;

export const identityEndpoints = {
  'GET /health': { answer: done.extend({ version: z.string() }) },
  'GET /me': {
    query: z.object({
      also: z
        .string()
        .max(MOST_UNMET * (MAX_ID + 1))
        .optional()
        .describe(
          'Ids of members who may not have come yet, with commas between. `avatars` then has them too.',
        ),
    }),
    answer: Me,
  },
  'POST /me/preferences': { body: Me.pick({ confirmsMoves: true }), answer: done },
  'GET /api/games/members': { answer: Roster },
  'GET /api/games/status': { answer: z.object({ enabled: z.boolean() }) },
  'POST /api/auth/logout': { answer: done },
} satisfies Endpoints;
