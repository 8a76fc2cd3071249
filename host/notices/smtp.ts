import { createTransport } from 'nodemailer';
import { encodeWord } from 'nodemailer/lib/mime-funcs';
import { LOCAL_NAME } from '../http/addresses.js';
import type { SavedServer } from '../services/channels.js';
import { messageOf } from '../support/errors.js';
import { SEND_TIMEOUT, Undeliverable } from './channel.js';
import type { Letter } from './wording.js';

const TLS_PORT = 465;

/** From `SMTP_URL`, or from Mission control. */
type Server = { url: string; from: string } | SavedServer;

const isRefusedForGood = (error: unknown): boolean =>
  error instanceof Error &&
  Reflect.get(error, 'command') === 'RCPT TO' &&
  Number(Reflect.get(error, 'responseCode')) >= 500;

/** A mail reader would decode whatever in a name looks like an encoded word, unless it is itself encoded. */
const literal = (header: string): string => (header.includes('=?') ? encodeWord(header, 'B', 52) : header);

/** A saved password leaves this machine only encrypted. */
export const connectionTo = ({ host, port, user, password }: SavedServer) => ({
  host,
  port,
  secure: port === TLS_PORT,
  ...(user && { auth: { user, pass: password }, requireTLS: !LOCAL_NAME.test(host) }),
});

export async function sendLetter(server: Server, address: string, letter: Letter): Promise<void> {
  const transport = createTransport({
    ...('url' in server ? { url: server.url } : connectionTo(server)),
    connectionTimeout: SEND_TIMEOUT,
    greetingTimeout: SEND_TIMEOUT,
    socketTimeout: SEND_TIMEOUT,
  });
  try {
    await transport.sendMail({
      from: { name: letter.sender, address: server.from },
      to: { name: '', address },
      subject: literal(letter.subject),
      text: letter.text,
      // The same on a retry, so that a mailbox can drop a second copy.
      messageId: `<${letter.id}@isputnik-games>`,
      headers: { 'Auto-Submitted': 'auto-generated' },
    });
  } catch (error) {
    // A server may quote what it was sent, and the reason goes into the log, the events and so into backups.
    const isLogin = error instanceof Error && Reflect.get(error, 'code') === 'EAUTH';
    const reason = isLogin ? 'The mail server refused the user name or the password.' : messageOf(error);
    throw isRefusedForGood(error) ? new Undeliverable(reason) : new Error(reason);
  }
}
