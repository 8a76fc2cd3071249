import { hash } from 'node:crypto';
import type { Knex } from 'knex';
import type { Database } from '../db/database.js';
import type { Services } from '../services/services.js';
import { isOwnPage } from '../stream/streams.js';
import { DAY, HOUR, SECOND } from '../support/time.js';
import type { PushMessage } from '../wire/index.js';
import { SEND_TIMEOUT, Undeliverable, type Channel } from './channel.js';
import { isAtMatch, isAtPage, isWatching } from './looking.js';
import { isPushService } from './push-services.js';
import { recipientAt, subscribers, subscriptions, type Recipient } from './subscriptions.js';
import { writePush, type Wording } from './wording.js';

const GONE = [404, 410];

const storedKeys = (db: Knex) =>
  db('push_keys').first<{ publicKey: string; privateKey: string } | undefined>({
    publicKey: 'public_key',
    privateKey: 'private_key',
  });

/** Made once, since every subscription is bound to them. */
export async function pushKeys(db: Database): Promise<{ publicKey: string; privateKey: string }> {
  const stored = await storedKeys(db.read);
  if (stored) return stored;
  const { publicKey, privateKey } = (await import('web-push')).generateVAPIDKeys();
  await db.write((trx) =>
    trx('push_keys').insert({ id: 1, public_key: publicKey, private_key: privateKey }).onConflict().ignore(),
  );
  return pushKeys(db);
}

/** A push service wants someone to turn to, and Apple's refuses localhost. */
const contactFor = (origin: string): string =>
  /^https:\/\/(?!localhost\b)/.test(origin) ? origin : 'mailto:games@example.org';

/** Says whether the service took it. The service keeps it for `keepFor` while the device is off. */
export async function pushTo(services: Services, to: Recipient, wording: Wording, keepFor = HOUR) {
  const { channels, db } = services;
  const { endpoint, p256dh, auth } = to;
  // The row may have come from a backup, which can hold anything.
  if (!isPushService(endpoint, channels.pushStandIn)) throw new Undeliverable('That is no push service.');
  const message: PushMessage = { ...wording, member: to.member_id, unverified: to.session_id === null };
  const { generateRequestDetails } = await import('web-push');
  const { headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(message),
    {
      vapidDetails: { subject: contactFor(to.origin), ...(await pushKeys(db)) },
      TTL: keepFor / SECOND,
      urgency: 'high',
      // The service too keeps only the latest of a match, and does not learn which match it is.
      topic: hash('sha256', auth + wording.path, 'base64url').slice(0, 32),
    },
  );
  const answer = await fetch(endpoint, {
    method: 'POST',
    headers,
    body: new Uint8Array(body),
    redirect: 'manual',
    signal: AbortSignal.timeout(SEND_TIMEOUT),
  }).catch((cause: unknown) => {
    throw new Error(`${new URL(endpoint).host} could not be reached.`, { cause });
  });
  await answer.body?.cancel();
  if (answer.ok) return true;
  if (GONE.includes(answer.status)) {
    await db.write((trx) => subscriptions(trx).where({ endpoint }).delete());
    return false;
  }
  const reason = `${new URL(endpoint).host} answered ${answer.status}.`;
  throw answer.status === 429 || answer.status >= 500 ? new Error(reason) : new Undeliverable(reason);
}

export const pushChannel = (services: Services): Channel => ({
  name: 'push',
  async addressesOf(memberId, kind, subject) {
    // A turn or an offer still wants an answer if its player leaves. These two want none.
    if ((kind === 'message' || kind === 'finished') && isWatching(services, subject, memberId)) return [];
    return (await subscribers(services.db)).get(memberId) ?? [];
  },
  isHeld: (waiting) =>
    isAtMatch(services, waiting) ||
    isAtPage(services, waiting.member_id) ||
    !services.children.mayPlay(waiting.member_id),
  page: {
    wants: (waiting) =>
      // Every page of an admin has a child's request on it already.
      waiting.kind !== 'more-time' &&
      services.streams.hasPage(waiting.member_id) &&
      isAtPage(services, waiting.member_id) &&
      !isAtMatch(services, waiting) &&
      services.children.mayPlay(waiting.member_id),
    async show(news, { address, member_id, subject }) {
      const to = await recipientAt(services.db.read, address);
      if (!to) return;
      const { title, body, path } = await writePush(news, to.lang, !to.isShared);
      const from = 'opponent' in news ? news.opponent : undefined;
      const notice = { subject, title, body, path, from };
      services.streams.send(member_id, 'notice', (listener) => (isOwnPage(listener) ? notice : undefined));
    },
  },
  async deliver(news, address) {
    const to = await recipientAt(services.db.read, address);
    if (!to) return false;
    const wording = await writePush(news, to.lang, !to.isShared);
    return pushTo(services, to, wording, 'match' in news ? 7 * DAY : HOUR);
  },
});
