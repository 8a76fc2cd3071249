import type { Logger } from 'pino';
import type { LogRing } from './admin/log-ring.js';
import type { BackupState } from './backup/state.js';
import type { Clock } from './clock/clock.js';
import type { Config } from './config.js';
import type { Database } from './db/database.js';
import type { Events } from './events/events.js';
import type { Activity } from './household/activity.js';
import type { FrontDoor } from './identity/door.js';
import type { Members } from './identity/members.js';
import type { Looks } from './mail/looks.js';
import type { MatchStore } from './matches/store.js';
import type { Streams } from './stream/streams.js';
import type { Chores } from './support/chores.js';
import type { Locks } from './support/locks.js';
import type { Now } from './support/time.js';
import type { Workers } from './workers/pool.js';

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
  matches: MatchStore;
  looks: Looks;
  streams: Streams;
  chores: Chores;
  locks: Locks;
  backups: BackupState;
  workers: Workers;
}
