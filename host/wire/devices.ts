import { z } from 'zod';
import { done, time, type Endpoints } from './fields.js';
import { MAX_MEMBERS, pinDigits, SignedIn, withToken } from './household.js';
import { MAX_ID, Person } from './identity.js';
import { AvatarName } from './people.js';

const memberId = z.string().max(MAX_ID);

export const DeviceKind = z
  .enum(['browser', 'tv'])
  .describe('A `tv` signed in by a code. It never has an admin’s rights, and lets no other device in.');
export type DeviceKind = z.infer<typeof DeviceKind>;

export const DeviceInfo = z
  .object({
    browser: z.string(),
    system: z.string(),
    form: z.string().describe('`mobile`, `tablet`, `desktop` or `tv`.'),
  })
  .describe('What a device says of itself; any part may be empty.');
export type DeviceInfo = z.infer<typeof DeviceInfo>;

export const Device = DeviceInfo.extend({
  id: z.string(),
  kind: DeviceKind,
  members: z.array(Person),
  createdAt: time,
  lastSeenAt: time.describe('To the hour.'),
  current: z.boolean().describe('It is the one that asks.'),
});
export type Device = z.infer<typeof Device>;

export const Devices = z.object({ devices: z.array(Device).describe('The last seen first.') });
export type Devices = z.infer<typeof Devices>;

export const ThisDevice = z.object({
  kind: DeviceKind,
  members: z
    .array(Person.extend({ hasPin: z.boolean(), avatar: AvatarName.optional() }))
    .describe('Nobody, if it has not joined.'),
  player: z.string().optional().describe('Who is playing or, while it is locked, played last.'),
});
export type ThisDevice = z.infer<typeof ThisDevice>;

export const ActivityReport = z.object({
  touched: z.boolean().describe('Someone has touched the page since its last report.'),
  playing: z.boolean().describe('A game is on the screen.'),
});
export type ActivityReport = z.input<typeof ActivityReport>;

export const IdleState = z.object({
  locksIn: z
    .number()
    .optional()
    .describe(
      'Milliseconds left without a touch. At 0 only the game on screen goes on. Absent if it never locks.',
    ),
});
export type IdleState = z.infer<typeof IdleState>;

export const TvCode = z.object({
  code: z.string().describe('For the TV to show.'),
  token: z.string().describe('For the TV to keep to itself, and to claim its session with.'),
  url: z.string().describe('The page on which a phone approves the code.'),
  expiresAt: time,
});
export type TvCode = z.infer<typeof TvCode>;

export const TvApproval = z.object({
  code: z
    .string()
    .overwrite((typed) => typed.replace(/[\s-]/g, ''))
    .regex(/^\d{6}$/, 'must be 6 digits'),
  members: z
    .array(memberId)
    .max(MAX_MEMBERS)
    .optional()
    .describe('Who will play on it: the caller, if left out. Only an admin may name others.'),
});

export const deviceEndpoints = {
  'GET /api/household/devices': { answer: Devices },
  'DELETE /api/household/devices/:device': { answer: done },
  'GET /api/household/members/:id/devices': { answer: Devices },
  'DELETE /api/household/members/:id/devices/:device': { answer: done },
  'GET /api/household/device': { answer: ThisDevice },
  'POST /api/household/device/confirm': { body: z.object({ pin: pinDigits.optional() }), answer: done },
  'POST /api/household/device/activity': { body: ActivityReport, answer: IdleState },
  'POST /api/household/device/switch': {
    body: z.object({ member: memberId, pin: pinDigits.optional() }),
    answer: SignedIn,
  },
  'POST /api/household/device/lock': { answer: done },
  'POST /api/household/device/members': { body: z.object({ member: memberId }), answer: done },
  'POST /api/household/codes': { answer: TvCode },
  'POST /api/household/codes/approve': { body: TvApproval, answer: DeviceInfo },
  'POST /api/household/codes/claim': { body: withToken, answer: z.object({ approved: z.boolean() }) },
} satisfies Endpoints;
