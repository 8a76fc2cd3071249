import { z } from 'zod';
import { DAY_MINUTES } from '../../engine/playtime/days.js';
import { count, day, listOf, timeZone, type Endpoints } from './fields.js';
import { Person } from './identity.js';
import { invitee } from './matches.js';

// Children, and how long they may play. A moment is in epoch milliseconds of the host's date.

const MAX_SPANS_A_REPORT = 100;
const MAX_GRANT_MINUTES = 240;

const minutes = count.max(DAY_MINUTES);

const dayLimits = z.object({
  minutes: minutes.nullable().describe('Of play in a day, or `null` for any number.'),
  hours: z
    .object({ from: minutes, to: minutes })
    .refine(({ from, to }) => from < to, 'must begin before they end')
    .nullable()
    .describe('In minutes past midnight, or `null` for any hour.'),
});

export const PlayLimits = z.object({
  timeZone,
  weekendDays: z.array(count.max(6)).max(7).readonly().describe('From 0 for Sunday.'),
  school: dayLimits,
  weekend: dayLimits,
});

const shortId = z.string().regex(/^[\w-]{1,64}$/, 'must be 1 to 64 of A-Z a-z 0-9 _ -');

export const playSpan = z
  .object({
    game: shortId,
    id: shortId.optional().describe('The match, run or puzzle in hand.'),
    from: count,
    to: count,
  })
  .refine(({ from, to }) => from <= to, 'must not end before it begins');

export const timeGrant = z.object({ from: z.number(), to: z.number(), allowedMs: z.number() });

const request = z.enum(['waiting', 'declined']).nullable().describe('Of more time, in the last hour.');

export const Playtime = z.object({
  now: z.number(),
  limits: PlayLimits.nullable(),
  setAt: z.number().describe('When the limits were set.'),
  grant: timeGrant.nullable(),
  spans: listOf(playSpan).describe('The last 25 hours’ play, on all devices.'),
  request,
  pressing: z
    .array(z.object({ id: z.string(), game: z.string() }))
    .describe('The matches that cannot wait for another day, and so may be played to their end.'),
});
export type Playtime = z.infer<typeof Playtime>;

export const Child = Person.extend({
  limits: PlayLimits.nullable(),
  leftMs: z.number().nullable().describe('Of play, as of now; `null` with no limit today.'),
  request,
  week: z
    .array(z.object({ date: day, games: z.record(z.string(), z.number()) }))
    .describe('Milliseconds by game, for seven days that end with today.'),
  sharesWith: z.array(Person).describe('Members with no PIN to whom one of the child’s devices can switch.'),
});
export type Child = z.infer<typeof Child>;

export const ChildList = z.object({ timeZone: z.string().describe('The host’s.'), children: z.array(Child) });
export type ChildList = z.infer<typeof ChildList>;

export const childEndpoints = {
  'GET /playtime': { answer: Playtime },
  'POST /playtime': {
    body: z.object({ spans: z.array(playSpan).max(MAX_SPANS_A_REPORT) }),
    answer: Playtime,
  },
  'POST /playtime/request': { answer: Playtime },
  'GET /admin/children': { answer: ChildList },
  'POST /admin/children': { body: invitee, answer: ChildList },
  'DELETE /admin/children/:id': { answer: ChildList },
  'POST /admin/children/:id/limits': { body: z.object({ limits: PlayLimits.nullable() }), answer: ChildList },
  'POST /admin/children/:id/time': {
    body: z.object({ minutes: count.max(MAX_GRANT_MINUTES).describe('0 declines a request.') }),
    answer: ChildList,
  },
} satisfies Endpoints;
