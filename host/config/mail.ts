import { StartError } from '../support/errors.js';
import { mailAddress } from '../wire/index.js';

/** Where notices go. */
export type Mailing =
  { via: 'home'; url: string; secret: string } | { via: 'smtp'; url: string; from: string };

interface MailVariables {
  HOME_URL?: string;
  SMTP_URL?: string;
  MAIL_FROM?: string;
}

const hasScheme = (text: string, scheme: RegExp): boolean => scheme.test(text) && URL.canParse(text);

/** `undefined` when mail is off. A fault never quotes `SMTP_URL`, which may hold a password. */
export function readMailing(
  { HOME_URL, SMTP_URL, MAIL_FROM }: MailVariables,
  mode: string,
  secret?: string,
): Mailing | undefined {
  if (SMTP_URL && mode !== 'household')
    throw new StartError('SMTP_URL is for a household. Behind isputnik.home, set HOME_URL.');
  if (HOME_URL) {
    if (!secret) throw new StartError('HOME_URL needs GATEWAY_SECRET, which signs each call.');
    if (!hasScheme(HOME_URL, /^https?:\/\/[^@]+$/i))
      throw new StartError('HOME_URL must be an address such as http://home:4000.');
    return { via: 'home', url: HOME_URL.replace(/\/+$/, ''), secret };
  }
  if (!SMTP_URL) return undefined;
  if (!hasScheme(SMTP_URL, /^smtps?:\/\/./i))
    throw new StartError('SMTP_URL must look like smtps://user:password@mail.example.org.');
  const { username, hostname } = new URL(SMTP_URL);
  const account = username.replace(/%40/i, '@');
  const from = MAIL_FROM ?? (account.includes('@') ? account : `games@${hostname}`);
  if (MAIL_FROM && !mailAddress.safeParse(from).success)
    throw new StartError('MAIL_FROM must be one address, such as games@example.org.');
  return { via: 'smtp', url: SMTP_URL, from };
}
