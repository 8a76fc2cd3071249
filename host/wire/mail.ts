import { z } from 'zod';
import { time, type Endpoints } from './fields.js';
import { Person } from './identity.js';
import { Player } from './matches.js';

/** One address in any alphabet, with nothing in it that could name a second one or start a header. */
export const mailAddress = z
  .string()
  .trim()
  .max(254)
  .regex(
    /^[^\s\p{C}@<>()[\],;:"\\]+@[^\s\p{C}@<>()[\],;:"\\]+$/u,
    'must be a mail address, such as vera@example.org',
  );

export const MailSettings = z.object({
  address: z
    .union([mailAddress, z.string().trim().length(0)], 'must be a mail address, or empty')
    .describe('An empty one gets no mail.'),
  enabled: z.boolean(),
});
export type MailSettings = z.infer<typeof MailSettings>;

export const Notice = z
  .object({
    id: z.string().describe('The same on every retry.'),
    kind: z.enum(['invitation', 'turn', 'finished']),
    at: time,
    to: Person,
    opponent: Player.describe('Who invites, or else an opponent.'),
    players: z.array(Player).optional().describe('Every seat, at a table of more than two.'),
    match: z.object({ id: z.string(), game: z.string(), path: z.string() }),
    outcome: z.enum(['won', 'lost', 'drawn']).optional().describe('For `finished`: the recipient’s.'),
  })
  .describe('What a player is told, and the body of the call to isputnik.home.');
export type Notice = z.infer<typeof Notice>;
export type NoticeKind = Notice['kind'];

export const mailEndpoints = {
  'GET /api/household/mail': { answer: MailSettings },
  'POST /api/household/mail': { body: MailSettings, answer: MailSettings },
} satisfies Endpoints;
