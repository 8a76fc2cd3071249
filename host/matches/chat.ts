import { at } from '../../engine/core/lists.js';
import type { Caller } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import { unreadAt, withNewsFrom } from '../match-store/rows.js';
import type { Change } from '../match-store/store.js';
import type { Services } from '../services/services.js';
import { iso } from '../support/time.js';
import type { Phrase } from '../wire/index.js';
import { heardAt, textFrom } from './phrases.js';
import { NOT_PLAYING, requireSeat } from './play.js';

const MAX_MESSAGES = 1000;

interface SentMessage {
  text: string;
  phrase?: Phrase | undefined;
  /** The id of the last message that the sender had seen. The same words again since then are a repeat. */
  after?: number | undefined;
}

export function say(
  { matches, now }: Services,
  caller: Caller,
  id: string,
  { text: sent, phrase, after }: SentMessage,
): Promise<Change> {
  return matches.change(id, caller, async ({ row, messages }) => {
    const by = requireSeat(row, caller);
    if (row.status !== 'playing' && row.status !== 'finished') throw new Refusal(409, ...NOT_PLAYING);
    const text = textFrom(at(await matches.playersOf(row), by), sent, phrase);
    const since = messages.filter((message) => message.id > (after ?? Infinity));
    if (since.some((message) => message.by === by && message.text === text)) return undefined;
    if (messages.length >= MAX_MESSAGES) {
      throw new Refusal(409, 'chat-full', `A match holds at most ${MAX_MESSAGES} messages.`);
    }
    return {
      message: {
        id: (messages.at(-1)?.id ?? 0) + 1,
        by,
        text,
        phrase,
        afterMove: row.move_count,
        at: iso(now()),
      },
      seats: withNewsFrom(row, by),
    };
  });
}

/** The caller has seen the messages up to this id, or that the invitation was declined. */
export function markRead({ matches }: Services, caller: Caller, id: string, upTo: number): Promise<Change> {
  return matches.change(id, caller, async ({ row, messages }) => {
    const seat = requireSeat(row, caller);
    const heard = heardAt(seat, await matches.playersOf(row), messages);
    const unread = heard.filter((message) => message.id > upTo && message.by !== seat).length;
    if (unread >= unreadAt(row, seat)) return undefined;
    return { seats: row.seats.map((each) => (each.seat === seat ? { ...each, unread } : each)) };
  });
}
