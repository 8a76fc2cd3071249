import type { Caller } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import { route } from '../routing/route.js';
import type { SavedServer } from '../services/channels.js';
import type { Services } from '../services/services.js';
import type { MailServer } from '../wire/index.js';

/** A saved password goes only where it went before, or naming another server would be a way to read it. */
function keptPassword(saved: SavedServer | undefined, { host, port, user }: MailServer): string {
  if (!user) return '';
  if (saved?.host === host && saved.port === port && saved.user === user) return saved.password;
  throw new Refusal(400, 'password-needed', 'A new server, port or user needs its password.');
}

async function saveServer(
  { channels, config, events, locks }: Services,
  caller: Caller,
  server?: SavedServer,
) {
  if (config.mailing)
    throw new Refusal(409, 'mail-in-settings', 'Mail is set by SMTP_URL. Unset that first.');
  await locks.hold('mail server', () => channels.saveMailServer(server));
  await events.note({ event: 'mail.changed', origin: caller, detail: server?.host ?? 'off' });
}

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
  route('POST /admin/mail', {
    access: 'admin',
    summary: 'Name the household’s mail server. It counts at once, and its password is never given back',
    async handle({ services, caller, body: { password, ...server } }) {
      const secret = (server.user && password) || keptPassword(services.channels.mailServer, server);
      await saveServer(services, caller, { ...server, password: secret });
      return server;
    },
  }),
  route('DELETE /admin/mail', {
    access: 'admin',
    summary: 'Forget the mail server and its password',
    async handle({ services, caller }) {
      await saveServer(services, caller);
      return { ok: true };
    },
  }),
];
