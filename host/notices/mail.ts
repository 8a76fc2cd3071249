import type { Knex } from 'knex';
import type { Services } from '../services/services.js';
import { Notice } from '../wire/index.js';
import type { Channel } from './channel.js';
import { callHome } from './home.js';
import { isAtMatch } from './looking.js';
import type { News } from './news.js';
import { writeLetter, type Letter } from './wording.js';

/** A letter cannot take the place of the last one, so it is kept for what matters most. */
const isMailed = (kind: string): boolean => Notice.shape.kind.safeParse(kind).success;
const isNotice = (news: News): news is Notice => isMailed(news.kind);

const recipientOf = (db: Knex, id: string) =>
  db('household_mail')
    .join('household_members', 'id', 'member_id')
    .where({ id, enabled: true, removed_at: null })
    .whereNot({ address: '' })
    .first<{ address: string; lang: string } | undefined>('address', 'lang');

/** Says whether there is a server, and the member takes letters. */
export async function mailTo(services: Services, memberId: string, write: (lang: string) => Promise<Letter>) {
  const { channels, config, db } = services;
  const server = config.mailing?.via === 'smtp' ? config.mailing : channels.mailServer;
  const recipient = server && (await recipientOf(db.read, memberId));
  if (!server || !recipient) return false;
  await (await import('./smtp.js')).sendLetter(server, recipient.address, await write(recipient.lang));
  return true;
}

/** A household's own letters, or the call to isputnik.home. */
export function mailChannel(services: Services, lanUrl: () => string): Channel {
  const { channels, config, now } = services;
  const { mailing, appUrl } = config;
  return {
    name: 'mail',
    addressesOf: (_member, kind) =>
      Promise.resolve((mailing ?? channels.mailServer) && isMailed(kind) ? [''] : []),
    isHeld: (waiting) => waiting.kind === 'turn' && isAtMatch(services, waiting),
    async deliver(news) {
      if (!isNotice(news)) return false;
      if (mailing?.via !== 'home')
        return mailTo(services, news.to.id, (lang) => writeLetter(news, lang, appUrl ?? lanUrl()));
      await callHome(mailing, news, now);
      return true;
    },
  };
}
