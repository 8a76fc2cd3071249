import { z } from 'zod';
import { route } from '../routing/route.js';
import type { MailSettings } from '../wire/index.js';
import { mailAddress } from '../config/mail.js';

export const mailRoutes = [
  route({
    method: 'GET',
    base: '/api',
    path: '/household/mail',
    access: 'member',
    summary: 'Where the caller’s mail goes, and whether it does',
    async handle({ services, caller }): Promise<MailSettings> {
      const row = await services.db
        .read('household_mail')
        .where({ member_id: caller.user.id })
        .first<{ address: string; enabled: number } | undefined>();
      return { address: row?.address ?? '', enabled: row?.enabled !== 0 };
    },
  }),
  route({
    method: 'POST',
    base: '/api',
    path: '/household/mail',
    access: 'member',
    sensitive: true,
    summary: 'Set the caller’s address, or switch their mail off',
    body: z.object({
      address: z.union([mailAddress, z.string().trim().length(0)], 'must be a mail address, or empty'),
      enabled: z.boolean(),
    }),
    async handle({ services, caller, body }): Promise<MailSettings> {
      await services.db.write((trx) =>
        trx('household_mail')
          .insert({ member_id: caller.user.id, ...body })
          .onConflict('member_id')
          .merge(),
      );
      return body;
    },
  }),
];
