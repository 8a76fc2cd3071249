import { at } from '../../engine/core/lists.js';
import type { Transaction } from '../db/database.js';
import { isGuestId } from '../identity/user.js';
import type { StoredRoom } from '../room-store/room.js';
import { UNSEEN_FOR } from '../services/last-seen.js';
import type { Services } from '../services/services.js';
import { newId } from '../support/text.js';
import { MINUTE, SECOND } from '../support/time.js';
import type { Channel } from './channel.js';
import { sinceSeen } from './looking.js';
import { mailChannel } from './mail.js';
import { occasionsOf } from './occasions.js';
import { pushChannel, pushKeys } from './push.js';
import { Sender } from './sender.js';
import { adminsToTell, subscribers } from './subscriptions.js';
import { outbox, type Kind, type Waiting } from './waiting.js';

/** Long enough for those on the sofa to come in untold. */
const ROOM_FILLS_IN = MINUTE;

interface Wanted {
  member_id: string;
  subject: string;
  kind: Kind;
  after?: number | undefined;
}

/** A notice takes the place of one of its kind that still waits. */
async function save(trx: Transaction, rows: readonly Waiting[]): Promise<void> {
  await outbox(trx).insert(rows).onConflict(['channel', 'address', 'member_id', 'subject', 'kind']).merge();
}

async function enqueue(
  services: Services,
  channel: Channel,
  sender: Sender,
  wanted: Wanted,
  queued_at: number,
) {
  const { member_id, subject, kind, after = 0 } = wanted;
  // A letter cannot be taken back once the turn is seen, so it waits longer to be sure.
  const isLetter = channel.name === 'mail' && kind === 'turn';
  const wait = isLetter ? Math.max(0, UNSEEN_FOR - sinceSeen(services, subject, member_id)) : after;
  const notice = { channel: channel.name, member_id, subject, kind, queued_at, attempts: 0 };
  const writes = (await channel.addressesOf(member_id, kind, subject)).map((address) =>
    services.db.writeTogether(save, {
      ...notice,
      id: newId(),
      address,
      due_at: Math.round(queued_at + wait),
    }),
  );
  await Promise.all(writes);
  if (writes.length > 0) sender.wake();
}

/** A TV opens a room whenever it is switched on, so a room is news only once somebody has come into it. */
function watchRooms({ rooms }: Services, tell: (room: StoredRoom) => void): void {
  const told = new Set(rooms.all.filter(({ people }) => people.length > 0).map(({ code }) => code));
  rooms.watch((code, room) => {
    if (!room) told.delete(code);
    else if (!told.has(code) && room.people.some(({ status }) => status === 'in')) {
      told.add(code);
      tell(room);
    }
  });
}

/** Starts telling members of their matches and of rooms. A move is answered without waiting for any of it. */
export async function keepNotices(services: Services, lanUrl: () => string): Promise<void> {
  const { chores, clock, db, log, matches, now } = services;
  await pushKeys(db).catch((err: unknown) => log.error({ err }, 'Could not make the keys for push'));
  const senders = [mailChannel(services, lanUrl), pushChannel(services)].map((channel) => ({
    channel,
    sender: new Sender(services, channel),
  }));
  const queue = (wanted: Wanted) => {
    if (isGuestId(wanted.member_id)) return;
    for (const { channel, sender } of senders)
      enqueue(services, channel, sender, wanted, now()).catch((err: unknown) =>
        log.error({ err }, 'Could not queue a notice'),
      );
  };
  matches.watch((change) => {
    for (const { kind, seat, after } of occasionsOf(change, clock.running()))
      queue({ member_id: at(change.players, seat).id, subject: change.after.row.id, kind, after });
  });
  watchRooms(services, ({ code }) =>
    chores.start(`tell of the room ${code}`, async () => {
      for (const member_id of (await subscribers(db)).keys())
        queue({ member_id, subject: code, kind: 'room', after: ROOM_FILLS_IN });
    }),
  );
  services.children.watchRequests((id) =>
    chores.start(`tell of a request by ${id}`, async () => {
      for (const member_id of await adminsToTell(db.read))
        queue({ member_id, subject: id, kind: 'more-time' });
    }),
  );
  // The first round is not waited for: a mail server that is down must not hold up the start.
  for (const { channel, sender } of senders)
    void chores.every(SECOND / 4, `send the ${channel.name}`, (stopped) => sender.round(stopped));
}
