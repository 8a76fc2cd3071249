import { z } from 'zod';
import { count, done, time, typedLine, type Endpoints } from './fields.js';
import { LANG, Person, THEME } from './identity.js';
import { AvatarName } from './people.js';

// The household's members, and the links by which they come in.

export const MAX_MEMBER_NAME = 60;
export const MAX_MEMBERS = 200;

export const memberName = typedLine(MAX_MEMBER_NAME);
export const withToken = z.object({ token: z.string().trim().max(200) });
export const pinDigits = z
  .string()
  .trim()
  .regex(/^\d{4,8}$/, 'must be 4 to 8 digits');
const lang = z.string().regex(LANG);
const role = z.enum(['admin', 'member']);

export const HouseholdMember = Person.extend({
  role,
  lang: z.string(),
  theme: z.string(),
  child: z.boolean(),
  hasPin: z.boolean(),
  devices: count.describe('How many browsers are signed in as them; 0 until they have joined.'),
});
export type HouseholdMember = z.infer<typeof HouseholdMember>;

export const HouseholdMembers = z.object({ members: z.array(HouseholdMember) });
export type HouseholdMembers = z.infer<typeof HouseholdMembers>;

export const JoinLink = z.object({
  url: z.string().describe('At an address that other devices can reach. Only a hash of its token is kept.'),
  qr: z.string().describe('The link as a QR code, in a `data:` URL.'),
  expiresAt: time,
});
export type JoinLink = z.infer<typeof JoinLink>;

export const NewMember = z.object({ member: HouseholdMember, link: JoinLink });
export type NewMember = z.infer<typeof NewMember>;

export const MemberChange = z
  .object({ name: memberName, role, child: z.boolean(), lang, theme: z.string().regex(THEME) })
  .partial();
export type MemberChange = z.input<typeof MemberChange>;

export const LinkPreview = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('setup'), expiresAt: time }),
  z.object({
    kind: z.literal('join'),
    expiresAt: time,
    member: Person.extend({ avatar: AvatarName.optional() }),
    lang: z.string(),
  }),
]);
export type LinkPreview = z.infer<typeof LinkPreview>;

export const SignedIn = z.object({ member: Person }).describe('The session comes with it, as a cookie.');
export type SignedIn = z.infer<typeof SignedIn>;

export const HouseholdStatus = z.object({
  hasAdmin: z.boolean().describe('False until somebody has used the set-up link that the host printed.'),
  appUrl: z.string().optional().describe('`APP_URL`, at which links point.'),
});
export type HouseholdStatus = z.infer<typeof HouseholdStatus>;

export const householdEndpoints = {
  'GET /api/household/status': { answer: HouseholdStatus },
  'POST /api/household/preview': { body: withToken, answer: LinkPreview },
  'POST /api/household/setup': {
    body: withToken.extend({ name: memberName, lang: lang.default('en') }),
    answer: SignedIn,
  },
  'POST /api/household/join': {
    body: withToken.extend({
      share: z.boolean().default(false).describe('Those already on the device stay, and take turns.'),
      lang: lang.optional(),
      pin: pinDigits.optional().describe('A new PIN for the link’s member. An admin needs one to share.'),
    }),
    answer: SignedIn,
  },
  'GET /api/household/members': { answer: HouseholdMembers },
  'POST /api/household/members': {
    body: z.object({ name: memberName, lang: lang.optional().describe('The admin’s, if left out.') }),
    answer: NewMember,
  },
  'PATCH /api/household/members/:id': { body: MemberChange, answer: HouseholdMember },
  'DELETE /api/household/members/:id': { answer: done },
  'POST /api/household/members/:id/links': { answer: JoinLink },
  'POST /api/household/members/:id/pin': { body: z.object({ pin: pinDigits.nullable() }), answer: done },
} satisfies Endpoints;
