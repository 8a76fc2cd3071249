import { z } from 'zod';
import type { Endpoints } from './fields.js';

export const Address = z.object({
  appUrl: z.string().optional(),
  lanUrl: z.string().optional().describe('Absent if the host listens only on its own machine.'),
  seesHttps: z.boolean().describe('A trusted proxy says that this request came over HTTPS.'),
});
export type Address = z.infer<typeof Address>;

const stored = z.record(z.string(), z.string()).describe('What the page keeps on the device.');

export const addressEndpoints = {
  'GET /api/household/address': { answer: Address },
  'POST /api/household/move': {
    body: z.object({ stored }),
    answer: z.object({ url: z.string().describe('At `APP_URL`, with the ticket as its fragment.') }),
  },
  'POST /api/household/move/begin': {
    body: z.object({ ticket: z.string().max(100) }),
    answer: z.object({ stored, members: z.array(z.string()) }),
  },
  'POST /api/household/move/finish': {
    body: z.object({ ticket: z.string().max(100) }),
    answer: z.object({ ok: z.boolean() }),
  },
} satisfies Endpoints;
