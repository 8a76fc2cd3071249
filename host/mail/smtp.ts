import type { Knex } from 'knex';
import { createTransport } from 'nodemailer';
import { encodeWord } from 'nodemailer/lib/mime-funcs';
import { messageOf } from '../support/errors.js';
import { TRANSPORT_TIMEOUT, Undeliverable, type Transport } from './transport.js';
import { writeLetter } from './letter.js';

const recipientOf = (db: Knex, id: string) =>
  db('household_mail')
    .join('household_members', 'id', 'member_id')
    .where({ id, enabled: true, removed_at: null })
    .whereNot({ address: '' })
    .first<{ address: string; lang: string } | undefined>('address', 'lang');

const isRefusedForGood = (error: unknown): boolean =>
  error instanceof Error &&
  Reflect.get(error, 'command') === 'RCPT TO' &&
  Number(Reflect.get(error, 'responseCode')) >= 500;

/** A mail reader would decode whatever in a name looks like an encoded word, unless it is itself encoded. */
const literal = (header: string): string => (header.includes('=?') ? encodeWord(header, 'B', 52) : header);

/** A household's own mail. `origin` says where its links point. */
export function smtpTransport(
  { url, from }: { url: string; from: string },
  db: Knex,
  origin: () => string,
): Transport {
  const transport = createTransport({
    url,
    connectionTimeout: TRANSPORT_TIMEOUT,
    greetingTimeout: TRANSPORT_TIMEOUT,
    socketTimeout: TRANSPORT_TIMEOUT,
  });
  return async (notice) => {
    const recipient = await recipientOf(db, notice.to.id);
    if (!recipient) return;
    const { sender, subject, text } = await writeLetter(notice, recipient.lang, origin());
    try {
      await transport.sendMail({
        from: { name: sender, address: from },
        to: { name: '', address: recipient.address },
        subject: literal(subject),
        text,
        // The same on a retry, so that a mailbox can drop a second copy.
        messageId: `<${notice.id}@isputnik-games>`,
        headers: { 'Auto-Submitted': 'auto-generated' },
      });
    } catch (error) {
      throw isRefusedForGood(error) ? new Undeliverable(messageOf(error)) : error;
    }
  };
}
