import type { Database, Transaction } from '../db/database.js';
import { fromJson } from '../db/json.js';
import { Locks } from '../support/locks.js';
import type { Now } from '../support/time.js';
import { Presence } from './presence.js';
import { noSuchRoom, withPerson, type StoredRoom } from './room.js';

interface RoomRow {
  code: string;
  room: string;
}

interface OpenRoom {
  room: StoredRoom;
  readonly presence: Presence;
}

/** `room` is absent once it has closed. */
type Watcher = (code: string, room?: StoredRoom) => void;

/** The one way to read and change the open rooms. Changes to a room take turns, and are told once they are on disk. */
export class RoomStore {
  private readonly open = new Map<string, OpenRoom>();
  private readonly locks = new Locks();
  private readonly watchers: Watcher[] = [];

  constructor(
    private readonly db: Database,
    private readonly running: Now,
  ) {}

  async load(): Promise<void> {
    for (const { room } of await this.db.read<RoomRow>('rooms')) this.keep(fromJson<StoredRoom>(room));
  }

  watch(watcher: Watcher): void {
    this.watchers.push(watcher);
  }

  get all(): StoredRoom[] {
    return [...this.open.values()].map(({ room }) => room);
  }

  read(code: string): StoredRoom {
    return this.require(code).room;
  }

  presenceIn(code: string): Presence {
    return this.require(code).presence;
  }

  /** The room whose latest round is this match. */
  showing(matchId: string): StoredRoom | undefined {
    return this.all.find(({ rounds }) => rounds.at(-1)?.matchId === matchId && !rounds.at(-1)?.stopped);
  }

  async create(room: StoredRoom): Promise<void> {
    await this.db.write((trx) =>
      trx<RoomRow>('rooms').insert({ code: room.code, room: JSON.stringify(room) }),
    );
    this.keep(room);
    this.announce(room.code, room);
  }

  /** `decide` gives the room as it should be, or the same one if there is nothing to do. */
  change(code: string, decide: (room: StoredRoom) => StoredRoom | Promise<StoredRoom>): Promise<StoredRoom> {
    return this.locks.hold(code, async () => {
      const before = this.read(code);
      const decided = await decide(before);
      if (decided === before) return before;
      const isSaved = decided.version > before.version;
      const room = isSaved ? decided : await this.db.write((trx) => this.save(trx, decided));
      this.require(code).room = room;
      this.announce(code, room);
      return room;
    });
  }

  /**
   * Writes the room's next version. Where a change must reach the disk with another, `decide` calls this and gives
   * what it returns.
   */
  async save(trx: Transaction, decided: StoredRoom): Promise<StoredRoom> {
    const { code, version } = this.read(decided.code);
    const room = { ...decided, version: version + 1 };
    await trx<RoomRow>('rooms')
      .where({ code })
      .update({ room: JSON.stringify(room) });
    return room;
  }

  /** `windUp` runs first, while nothing else can change the room. */
  close(code: string, windUp: (room: StoredRoom) => Promise<unknown>): Promise<void> {
    return this.locks.hold(code, async () => {
      await windUp(this.read(code));
      await this.db.write((trx) => trx<RoomRow>('rooms').where({ code }).delete());
      this.drop(code);
    });
  }

  /** Takes someone out of every room, as when they are no longer of the family. */
  async removeEverywhere(id: string): Promise<void> {
    for (const { code } of this.all) {
      await this.change(code, (room) => {
        const person = room.people.find((each) => each.id === id);
        return person ? withPerson(room, { ...person, status: 'left' }) : room;
      });
    }
  }

  /** For after a restore, which empties the table. */
  forget(): void {
    for (const { code } of this.all) this.drop(code);
  }

  private require(code: string): OpenRoom {
    const found = this.open.get(code);
    if (!found) throw noSuchRoom();
    return found;
  }

  private keep(room: StoredRoom): void {
    this.open.set(room.code, { room, presence: new Presence(this.running) });
  }

  private drop(code: string): void {
    this.open.delete(code);
    this.announce(code);
  }

  private announce(code: string, room?: StoredRoom): void {
    for (const watcher of this.watchers) watcher(code, room);
  }
}
