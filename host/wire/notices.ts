import { z } from 'zod';
import { count, done, time, timeZone, type Endpoints } from './fields.js';
import { LANG } from './identity.js';
import { mailAddress } from './mail.js';
import type { Player } from './matches.js';

const timeOfDay = z.iso.time({ precision: -1 });
const endpoint = z.string().max(2048);
const base64url = (bytes: number) => z.base64url().length(Math.ceil((bytes * 4) / 3));

export const PushSubscriber = z.object({
  endpoint: endpoint.describe('At one of the browsers’ push services.'),
  keys: z.object({ p256dh: base64url(65), auth: base64url(16) }),
  lang: z.string().regex(LANG).describe('The page’s. In a household the member’s own comes first.'),
  timeZone: timeZone.describe('The device’s, for a member who has no quiet hours yet.'),
});
export type PushSubscriber = z.infer<typeof PushSubscriber>;

export const PushMessage = z.object({
  title: z.string(),
  body: z.string(),
  lang: z.string(),
  path: z.string().describe('What a tap opens. A notice takes the place of an earlier one with that path.'),
  member: z.string(),
  alerts: z.boolean().describe('Whether it sounds even when it takes the place of another.'),
  unverified: z.boolean().describe('The host cannot know whether the member is still signed in there.'),
});
export type PushMessage = z.infer<typeof PushMessage>;

/** The stream's `notice` event: what would be pushed, were its member not at a page. */
export interface PageNotice extends Pick<PushMessage, 'title' | 'body' | 'path'> {
  /** What `POST /attention` calls it. */
  readonly subject: string;
  readonly from?: Player | undefined;
}

const subject = z.string().max(128);

export const QuietHours = z
  .object({ enabled: z.boolean(), starts: timeOfDay, ends: timeOfDay, timeZone })
  .refine(({ starts, ends }) => starts !== ends, { path: ['ends'], error: 'must differ from starts' });
export type QuietHours = z.infer<typeof QuietHours>;

export const MailServer = z.object({
  host: z.union([z.hostname(), z.ipv6()], 'must be a name such as mail.example.org'),
  port: z.int().min(1).max(65535),
  user: z.string().trim().max(254).describe('Empty for a server that asks for none.'),
  from: mailAddress,
});
export type MailServer = z.infer<typeof MailServer>;

export const MailServerChange = MailServer.extend({
  password: z.string().max(500).optional().describe('Left out, it stays, if server, port and user do.'),
});
export type MailServerChange = z.infer<typeof MailServerChange>;

export const ChannelName = z.enum(['push', 'mail']);
export type ChannelName = z.infer<typeof ChannelName>;

export const ChannelState = z.object({
  waiting: count.describe('Notices that have failed, and will be tried again.'),
  last: z.object({ at: time, error: z.string().optional() }).optional().describe('Since the host started.'),
});
export type ChannelState = z.infer<typeof ChannelState>;

export const Channels = z.object({
  push: ChannelState.extend({ members: z.array(z.object({ name: z.string(), devices: count })) }),
  mail: ChannelState.extend({
    via: z.enum(['home', 'settings', 'saved']).optional().describe('Absent while mail is off.'),
    server: MailServer.optional().describe('As it was saved in Mission control.'),
  }),
});
export type Channels = z.infer<typeof Channels>;

export const ChannelTest = z.object({ sent: count, error: z.string().optional() });
export type ChannelTest = z.infer<typeof ChannelTest>;

export const noticeEndpoints = {
  'GET /push/key': { answer: z.object({ key: z.string() }) },
  'POST /push/subscribe': { body: PushSubscriber, answer: done },
  'POST /push/unsubscribe': {
    body: z.object({ endpoint }),
    answer: z.object({ stillUsed: z.boolean().describe('By another member of the device.') }),
  },
  'POST /attention': {
    body: z.object({
      match: subject.optional().describe('The id of the match on screen.'),
      read: subject.optional().describe('The `subject` of the notice on screen.'),
    }),
    answer: done,
  },
  'GET /quiet-hours': { answer: z.object({ hours: QuietHours.optional() }) },
  'POST /quiet-hours': { body: QuietHours, answer: QuietHours },
  'GET /admin/channels': { answer: Channels },
  'POST /admin/channels/test': { body: z.object({ channel: ChannelName }), answer: ChannelTest },
  'POST /admin/mail': { body: MailServerChange, answer: MailServer },
  'DELETE /admin/mail': { answer: done },
} satisfies Endpoints;
