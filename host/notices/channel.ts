import type { Services } from '../services/services.js';
import { messageOf } from '../support/errors.js';
import { iso } from '../support/time.js';
import type { ChannelName } from '../wire/index.js';
import type { News } from './news.js';
import type { Kind, Waiting } from './waiting.js';

/** One way of reaching a member. */
export interface Channel {
  readonly name: ChannelName;
  /** Where such a notice goes for this member, if anywhere. */
  addressesOf(memberId: string, kind: Kind, subject: string): Promise<string[]>;
  /** Whether it must wait, because its member is looking, or is a child who may not play now. */
  isHeld(waiting: Waiting): boolean;
  /** For a channel that gives way to the page which its member is looking at. */
  readonly page?: {
    wants(waiting: Waiting): boolean;
    show(news: News, waiting: Waiting): Promise<void>;
  };
  /** Says whether there was anyone to deliver it to, or throws. */
  deliver(news: News, address: string): Promise<boolean>;
}

export const SEND_TIMEOUT = 10_000;

/** A failure that trying again will not mend. */
export class Undeliverable extends Error {}

/** Notes for Mission control how a delivery went. */
export async function noted({ channels, now }: Services, name: ChannelName, delivery: Promise<boolean>) {
  try {
    const isSent = await delivery;
    if (isSent) channels.last[name] = { at: iso(now()) };
    return isSent;
  } catch (error) {
    channels.last[name] = { at: iso(now()), error: messageOf(error) };
    throw error;
  }
}
