import { route } from '../routing/route.js';

export const mailRoutes = [
  route('GET /api/household/mail', {
    access: 'member',
    summary: 'Where the caller’s mail goes, and whether it does',
    async handle({ services, caller }) {
      const row = await services.db
        .read('household_mail')
        .where({ member_id: caller.user.id })
        .first<{ address: string; enabled: number } | undefined>();
      return { address: row?.address ?? '', enabled: row?.enabled !== 0 };
    },
  }),
  route('POST /api/household/mail', {
    access: 'member',
    sensitive: true,
    summary: 'Set the caller’s address, or switch their mail off',
    async handle({ services, caller, body }) {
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
