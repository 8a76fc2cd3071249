import { linkTo } from '../household/origin.js';
import type { Context } from '../http/context.js';
import { RateLimit } from '../http/rate-limit.js';
import { route, type Route } from '../routing/route.js';
import type { Services } from '../services/services.js';
import { messageOf } from '../support/errors.js';
import {
  MailServer,
  type ChannelName,
  type ChannelState,
  type ChannelTest,
  type Person,
} from '../wire/index.js';
import { noted } from './channel.js';
import { mailTo } from './mail.js';
import { pushTo } from './push.js';
import { recipientAt, subscribers } from './subscriptions.js';
import { outbox } from './waiting.js';
import { writeTestLetter, writeTestPush } from './wording.js';

const TESTS_A_MINUTE = 10;

const stateOf = async ({ channels, db }: Services, channel: ChannelName): Promise<ChannelState> => ({
  waiting: (await outbox(db.read).where({ channel }).where('attempts', '>', 0).pluck('id')).length,
  last: channels.last[channel],
});

async function subscribedMembers({ db, members }: Services) {
  const found = [];
  for (const [id, { length: devices }] of await subscribers(db))
    found.push({ name: (await members.player(id)).name, devices });
  return found;
}

function mailRouteOf({ channels, config: { mailing } }: Services) {
  if (mailing) return { via: mailing.via === 'home' ? 'home' : 'settings' } as const;
  // Parsing leaves the password behind.
  return channels.mailServer && ({ via: 'saved', server: MailServer.parse(channels.mailServer) } as const);
}

async function testDeliveries(services: Services, ctx: Context, channel: ChannelName, { id, name }: Person) {
  const url = linkTo(services.config, ctx, '/games/');
  if (channel === 'mail') return [mailTo(services, id, (lang) => writeTestLetter(name, lang, url))];
  return ((await subscribers(services.db)).get(id) ?? []).map(async (address) => {
    const to = await recipientAt(services.db.read, address);
    return to ? pushTo(services, to, await writeTestPush(to.lang)) : false;
  });
}

export const channelRoutes = (tests = new RateLimit(TESTS_A_MINUTE)): Route[] => [
  route('GET /admin/channels', {
    access: 'admin',
    summary: 'How push and mail are set up, and how each last fared',
    handle: async ({ services }) => ({
      push: { ...(await stateOf(services, 'push')), members: await subscribedMembers(services) },
      mail: { ...(await stateOf(services, 'mail')), ...mailRouteOf(services) },
    }),
  }),
  route('POST /admin/channels/test', {
    access: 'admin',
    summary: 'Send the caller a test at once, quiet hours or not',
    async handle({ services, caller, body: { channel }, ctx }) {
      await tests.take(caller.user.id);
      const deliveries = await testDeliveries(services, ctx, channel, caller.user);
      const test: ChannelTest = { sent: 0 };
      for (const result of await Promise.allSettled(
        deliveries.map((each) => noted(services, channel, each)),
      )) {
        if (result.status === 'rejected') test.error = messageOf(result.reason);
        else if (result.value) test.sent++;
      }
      return test;
    },
  }),
];
