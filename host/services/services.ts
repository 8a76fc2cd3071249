import type { Logger } from 'pino';
import type { ChildStore } from '../child-store/store.js';
import type { Clock } from '../clock/clock.js';
import type { Config } from '../config/config.js';
import type { Database } from '../db/database.js';
import type { Events } from '../events/events.js';
import type { FrontDoor } from '../identity/door.js';
import type { Members } from '../identity/members.js';
import type { MatchStore } from '../match-store/store.js';
import type { RoomStore } from '../room-store/store.js';
import type { Streams } from '../stream/streams.js';
import type { Chores } from '../support/chores.js';
import type { Locks } from '../support/locks.js';
import type { Now } from '../support/time.js';
import type { Workers } from '../workers/pool.js';
import type { Activity } from './activity.js';
import type { BackupState } from './backup-state.js';
import type { Channels } from './channels.js';
import type { LastSeen } from './last-seen.js';
import type { LogRing } from './log-ring.js';

/** What a running host has one of. Every route is handed this. */
export interface Services {
  config: Config;
  log: Logger;
  logRing: LogRing;
  clock: Clock;
  /** The clock's date. */
  now: Now;
  db: Database;
  door: FrontDoor;
  activity: Activity;
  events: Events;
  members: Members;
  children: ChildStore;
  matches: MatchStore;
  rooms: RoomStore;
  lastSeen: LastSeen;
  streams: Streams;
  channels: Channels;
  chores: Chores;
  locks: Locks;
  backups: BackupState;
  workers: Workers;
}
