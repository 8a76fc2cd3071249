import { createServer, type Server } from 'node:http';
import Koa from 'koa';
import { pino, type DestinationStream, type Logger } from 'pino';
import { READ_EVERY } from '../engine/core/stopwatch.js';
import { standardOutput } from './admin/log-output.js';
import { keepDailyBackups } from './backup/daily.js';
import { offerCopies } from './backup/offer.js';
import { openUpToDate } from './backup/upgrade.js';
import { ChildStore } from './child-store/store.js';
import { keepChildrensClocks } from './children/matches.js';
import { openClock, SAVE_SPANS_EVERY, type Clock } from './clock/clock.js';
import { writeSpans } from './clock/spans.js';
import type { SystemTime } from './clock/system.js';
import type { Config } from './config/config.js';
import type { Database } from './db/database.js';
import { cannotUse } from './db/open.js';
import { recount, RESULTS } from './db/row-counts.js';
import { Events } from './events/events.js';
import { householdDoor } from './household/door.js';
import type { DoorServices } from './household/identify.js';
import { leaveMatchesOfRemoved } from './household/removal.js';
import { addressesOf, lanUrlFinder, type Addresses } from './http/addresses.js';
import { clientFiles } from './http/client-files.js';
import type { RequestState } from './http/context.js';
import { listen, stopListening } from './http/listen.js';
import { devDoor } from './identity/dev.js';
import type { FrontDoor } from './identity/door.js';
import { gatewayDoor } from './identity/gateway.js';
import { Members } from './identity/members.js';
import { MatchStore } from './match-store/store.js';
import { COMPUTER_PACE, keepComputerSeats } from './matches/computer-seats.js';
import { keepMatches, markClocks } from './matches/upkeep.js';
import { keepNotices } from './notices/outbox.js';
import { RoomStore } from './room-store/store.js';
import { keepRooms } from './rooms/upkeep.js';
import { routesFor } from './routes.js';
import { api } from './routing/api.js';
import { outcome } from './routing/outcome.js';
import { Activity } from './services/activity.js';
import { BackupState } from './services/backup-state.js';
import { Channels } from './services/channels.js';
import { LastSeen } from './services/last-seen.js';
import { LogRing } from './services/log-ring.js';
import type { Services } from './services/services.js';
import { PING_EVERY, Streams } from './stream/streams.js';
import { Chores } from './support/chores.js';
import { diskFaultOf } from './support/errors.js';
import { Locks } from './support/locks.js';
import { DAY } from './support/time.js';
import { Workers } from './workers/pool.js';

export interface Host extends Addresses {
  services: Services;
  /** What the front door has to tell the person who started the host. */
  greeting: string[];
  stop(): Promise<void>;
}

export interface Surroundings {
  time?: SystemTime;
  /** Standard output, if left out. */
  logTo?: DestinationStream;
  /** Milliseconds for each move of a computer seat. */
  computerPace?: number;
  /** The origin of a test's own push service, which is then allowed beside the browsers'. */
  pushStandIn?: string;
  /** What the worker threads run, if not the module beside their pool. */
  workerEntry?: URL;
}

function doorFor(services: DoorServices): FrontDoor {
  const { auth } = services.config;
  if (auth.mode === 'gateway') return gatewayDoor(auth.secret);
  if (auth.mode === 'dev') return devDoor(auth.user);
  return householdDoor(services);
}

function assemble(
  config: Config,
  db: Database,
  log: Logger,
  logRing: LogRing,
  clock: Clock,
  channels: Channels,
  workers: Workers,
): Services {
  const { now } = clock;
  const events = new Events(db, log, clock);
  const members = new Members(db, log, now);
  const children = new ChildStore(db, now);
  const activity = new Activity(clock);
  const rooms = new RoomStore(db, clock.running);
  return {
    config,
    log,
    logRing,
    clock,
    now,
    db,
    events,
    members,
    children,
    activity,
    channels,
    door: doorFor({ activity, clock, config, db, events, log, now, rooms }),
    matches: new MatchStore(db, members, events, clock, (id) => children.all.has(id)),
    rooms,
    lastSeen: new LastSeen(now),
    streams: new Streams(config.maxStreams, clock.running),
    chores: new Chores(log),
    locks: new Locks(),
    backups: new BackupState(),
    workers,
  };
}

function serverFor(services: Services): Server {
  const { config, door, log } = services;
  const app = new Koa<RequestState>();
  // Requests answer their own errors, so what is left is a connection that broke.
  app.on('error', (err: unknown) => log.debug({ reason: String(err) }, 'A connection failed'));
  const stages = [outcome(services), ...door.guards, api(routesFor(config.auth), services)];
  for (const stage of [...stages, clientFiles(config.staticPath)]) app.use(stage);
  const handle = app.callback();
  return createServer((request, response) => void handle(request, response));
}

const saveTime = ({ clock, config }: Services) => writeSpans(config.dbPath, clock.spans());

async function startChores(services: Services): Promise<void> {
  const { chores, clock, events, streams } = services;
  await chores.every(READ_EVERY, 'count the running time', () => Promise.resolve(clock.running()));
  await chores.every(SAVE_SPANS_EVERY, 'save the time', () => saveTime(services));
  await services.children.load();
  await keepMatches(services);
  await keepRooms(services);
  await keepChildrensClocks(services);
  await leaveMatchesOfRemoved(services);
  await keepDailyBackups(services);
  await chores.every(DAY, 'prune old events', () => events.prune());
  await chores.every(DAY, 'count the rows', () => services.db.write((trx) => recount(trx, ...RESULTS)));
  await chores.every(DAY, 'sweep old links and devices', async () => services.door.sweep?.());
  await chores.every(PING_EVERY, 'ping the streams', () => Promise.resolve(streams.ping()));
}

async function stop(services: Services, server: Server): Promise<void> {
  const closed = stopListening(server);
  services.streams.end();
  await Promise.all([closed, services.chores.stop()]);
  await services.workers.stop();
  await saveTime(services).catch((err: unknown) => services.log.error({ err }, 'Could not save the time'));
  await markClocks(services).finally(() => services.db.close());
}

/** Starts a host, or throws a `StartError` and leaves nothing open. */
export async function startHost(
  config: Config,
  { time, logTo, computerPace = COMPUTER_PACE, pushStandIn, workerEntry }: Surroundings = {},
): Promise<Host> {
  const logRing = new LogRing(logTo ?? standardOutput());
  const log = pino({ level: config.logLevel, base: null }, logRing);
  const clock = await openClock(config.dbPath, time);
  const { db, news } = await openUpToDate(config, clock.now());
  const channels = new Channels(config, pushStandIn);
  await channels.load(log);
  const services = assemble(config, db, log, logRing, clock, channels, new Workers(log, workerEntry));
  const server = serverFor(services);
  try {
    await startChores(services);
    await keepComputerSeats(services, computerPace);
    await listen(server, config.host, config.port);
    const addresses = addressesOf(server);
    await keepNotices(services, lanUrlFinder(server));
    const greeting = [
      ...news,
      ...(await offerCopies(services)),
      ...((await services.door.greet?.(addresses.lanUrl)) ?? []),
    ];
    let stopping: Promise<void> | undefined;
    return { ...addresses, services, greeting, stop: () => (stopping ??= stop(services, server)) };
  } catch (error) {
    await stop(services, server).catch((err: unknown) => log.error({ err }, 'Could not stop cleanly'));
    throw diskFaultOf(error) ? cannotUse(config.dbPath, error) : error;
  }
}
