import { LRUCache } from 'lru-cache';
import { excuseTime } from '../../engine/turns/clock.js';
import type { Match } from '../../engine/turns/match.js';
import { nextDeadline, passTime } from '../../engine/turns/referee.js';
import type { Clock } from '../clock/clock.js';
import type { Database, Transaction } from '../db/database.js';
import { jsonOrNull } from '../db/json.js';
import type { EventName, Events, Origin } from '../events/events.js';
import type { Members } from '../identity/members.js';
import { Locks } from '../support/locks.js';
import { newId } from '../support/text.js';
import { iso } from '../support/time.js';
import type { ChatMessage, Declined, MatchStatus, Player } from '../wire/index.js';
import {
  isMissing,
  isUnreadable,
  loadMatch,
  loadRematch,
  moveKey,
  noSuchMatch,
  type LiveMatch,
} from './live.js';
import { findMatch } from './queries.js';
import {
  hasLeft,
  hasSurelyLapsed,
  levelAt,
  playColumns,
  rankedSeats,
  type MatchRow,
  type SeatRow,
} from './rows.js';
import { insertMatch, moveRowOf, saveRevisions, saveSetAside } from './save.js';

/** What is to change in a match. Each edit raises its version by one. */
export interface Edit {
  status?: MatchStatus;
  seats?: readonly SeatRow[];
  match?: Match;
  moveId?: string;
  message?: ChatMessage;
  rematch?: { to: LiveMatch['rematch'] };
  sharedAt?: string | null;
  declined?: Declined | null;
}

export interface Change {
  /** Absent for a new match, and the same as `after` if there was nothing to do. */
  before?: LiveMatch;
  after: LiveMatch;
  players: Player[];
}

/** `now` is the running time, which is all that the referee is ever told. */
type Decide = (live: LiveMatch, now: number) => Edit | undefined | Promise<Edit | undefined>;

const MAX_CACHED_MATCHES = 2000;
const MAX_CACHED_LINES = 400_000;

function edited(live: LiveMatch, edit: Edit, date: number, now: number): LiveMatch {
  const {
    match = live.match,
    status = live.row.status,
    message,
    rematch,
    sharedAt = live.row.shared_at,
  } = edit;
  const played = edit.match || edit.status ? playColumns(match, status, date, now) : {};
  const seats = edit.match
    ? rankedSeats(edit.seats ?? live.row.seats, match)
    : (edit.seats ?? live.row.seats);
  const declined = edit.declined === undefined ? live.row.declined : jsonOrNull(edit.declined);
  return {
    ...live,
    row: { ...live.row, ...played, seats, declined, shared_at: sharedAt, version: live.row.version + 1 },
    match,
    messages: message ? [...live.messages, message] : live.messages,
    rematch: rematch ? rematch.to : live.rematch,
  };
}

/** What the passing of time has done to a match: a lapsed invitation, a fallen flag, or a seat out of time. */
function overdue({ row, match }: LiveMatch, clock: Clock, now: number): Edit | undefined {
  if (hasSurelyLapsed(row, clock)) return { status: 'cancelled' };
  const timed = row.status === 'playing' ? passTime(match, now) : match;
  return timed === match ? undefined : { match: timed };
}

/** What a change is called in the admin's events, if it is one of them. */
function eventFor(before: MatchRow, { status, finish_reason, departures }: MatchRow): EventName | undefined {
  if (status === before.status) return departures === before.departures ? undefined : 'match.resigned';
  if (status === 'invited' || status === 'playing') return 'match.accepted';
  return finish_reason === 'resigned' ? 'match.resigned' : `match.${status}`;
}

/**
 * The one way to read and change a match. Changes to a match take turns, so a race has one winner, and
 * nobody sees a change before it is on disk. Matches in use stay replayed in memory.
 */
export class MatchStore {
  /** Differs after each start and each restore, when a version number may come to mean something else. */
  epoch = newId();
  private readonly locks = new Locks();
  private readonly watchers: ((change: Change) => void)[] = [];
  private readonly deadlines = new Map<string, number>();
  /** Running clocks whose match could not be written or was just restored, and since when. That time is charged to nobody. */
  private readonly stalled = new Map<string, number>();
  private readonly cache = new LRUCache<string, LiveMatch>({
    max: MAX_CACHED_MATCHES,
    maxSize: MAX_CACHED_LINES,
    sizeCalculation: ({ match, messages }) => 1 + match.plies.length + messages.length,
  });

  constructor(
    private readonly db: Database,
    private readonly members: Members,
    private readonly events: Events,
    private readonly clock: Clock,
    private readonly isChild: (id: string) => boolean,
  ) {}

  /** `watcher` hears of each change once it is on disk, in the order of versions. */
  watch(watcher: (change: Change) => void): void {
    this.watchers.push(watcher);
  }

  async playersOf(row: MatchRow): Promise<Player[]> {
    const players: Player[] = [];
    for (const { seat, member_id } of row.seats) {
      const person =
        member_id === null
          ? { id: `computer:${seat}`, name: 'Computer' }
          : await this.members.player(member_id);
      const computer = levelAt(row, seat);
      players.push({ ...person, ...(computer && { computer }), ...(hasLeft(row, seat) && { left: true }) });
    }
    const isMixed = players.some(({ guest }) => guest) && players.some(({ id }) => this.isChild(id));
    if (!isMixed) return players;
    return players.map((each) =>
      each.guest || this.isChild(each.id) ? { ...each, phrasesOnly: true } : each,
    );
  }

  async read(id: string): Promise<LiveMatch> {
    let live = this.cache.get(id);
    // Several seats may be out of time, and each late move is a change of its own.
    while (!live || this.due(live, this.clock.running()))
      live = (await this.amend(id, {}, (held, now) => this.due(held, now))).after;
    return live;
  }

  /** `undefined` for a match that cannot be replayed, where that must not hold up others. */
  async readIfSound(id: string): Promise<LiveMatch | undefined> {
    try {
      return await this.read(id);
    } catch (error) {
      if (isUnreadable(error)) return undefined;
      throw error;
    }
  }

  async create(row: MatchRow, match: Match, origin: Origin, prepare: (trx: Transaction) => Promise<void>) {
    const change = await this.locks.hold(row.id, async (): Promise<Change> => {
      await this.db.write(async (trx) => {
        await prepare(trx);
        await insertMatch(trx, row);
        await this.addEvent(trx, 'match.created', row, origin);
      });
      const after = { row, match, messages: [], rematch: undefined, moveKeys: new Set<string>() };
      const made = { after, players: await this.playersOf(row) };
      this.announce(made);
      return made;
    });
    await this.tellPredecessor(row);
    return change;
  }

  /** Changes a match as `decide` says, once whatever was overdue has happened. */
  async change(id: string, origin: Origin, decide: Decide): Promise<Change> {
    await this.read(id);
    return this.amend(id, origin, decide);
  }

  /** As `change`, but `decide` sees the match just as it was left. */
  async amend(id: string, origin: Origin, decide: Decide): Promise<Change> {
    const change = await this.locks.hold(id, async () => {
      const before = this.cache.get(id) ?? (await loadMatch(this.db.read, id));
      this.cache.set(id, before);
      const now = this.clock.running();
      const edit = await decide(before, now);
      const after = edit ? edited(before, edit, this.clock.now(), now) : before;
      const made = { before, after, players: await this.playersOf(after.row) };
      if (!edit) return made;
      await this.commit(before, after, origin, edit.moveId);
      this.announce(made);
      return made;
    });
    const [was, is] = [change.before.row, change.after.row];
    if (is.status !== was.status || (is.status === 'invited' && is.seats !== was.seats))
      await this.tellPredecessor(is);
    return change;
  }

  /** Ends an open match that cannot be replayed, with no result. Any other is left as it is. */
  setAside(id: string, origin: Origin): Promise<MatchRow> {
    return this.locks.hold(id, async () => {
      const row = await findMatch(this.db.read, { id });
      if (!row) throw noSuchMatch();
      const isOpen = row.status === 'invited' || row.status === 'playing';
      // A restore may have mended it since the caller looked.
      if (!isOpen || !(await loadMatch(this.db.read, id).then(() => false, isUnreadable))) return row;
      this.deadlines.delete(id);
      return this.db.write(async (trx) => {
        const detail = `${row.game}: cannot be replayed`;
        await this.events.add(trx, { event: 'match.cancelled', origin, matchId: id, detail });
        return saveSetAside(trx, row, iso(this.clock.now()));
      });
    });
  }

  /** The matches whose clocks are running, each with the running time at which its flag falls. */
  get runningClocks(): ReadonlyMap<string, number> {
    return this.deadlines;
  }

  /** Lets `task` replace the rows underneath, while no match is being changed. It gives the clocks that it brings. */
  replacing(task: () => Promise<Pick<MatchRow, 'id' | 'clock_seen_at'>[]>): Promise<void> {
    return this.locks.holdAll(async () => {
      const timed = await task();
      this.cache.clear();
      this.deadlines.clear();
      this.stalled.clear();
      // Whoever asks first must not find a flag fallen in the time since the backup.
      for (const { id, clock_seen_at } of timed) this.stalled.set(id, clock_seen_at ?? this.clock.running());
      this.epoch = newId();
    });
  }

  private due(live: LiveMatch, now: number): Edit | undefined {
    const since = this.stalled.get(live.row.id);
    return since === undefined
      ? overdue(live, this.clock, now)
      : { match: excuseTime(live.match, since, now) };
  }

  private async commit(before: LiveMatch, after: LiveMatch, origin: Origin, moveId?: string): Promise<void> {
    const { row } = after;
    const move = moveRowOf(before, after, moveId);
    const event = eventFor(before.row, row);
    try {
      const alongside = event && ((trx: Transaction) => this.addEvent(trx, event, row, origin));
      await this.db.writeTogether(saveRevisions, { before, after, move, alongside });
    } catch (error) {
      // After a failed write, only the disk knows what it holds.
      const { id } = after.row;
      this.cache.delete(id);
      if (this.deadlines.has(id) && !this.stalled.has(id)) this.stalled.set(id, this.clock.running());
      throw error;
    }
    if (move && moveId) after.moveKeys.add(moveKey(move.seat, moveId));
  }

  private announce(change: Change): void {
    const { row, match } = change.after;
    this.cache.set(row.id, change.after);
    this.stalled.delete(row.id);
    const deadline = row.status === 'playing' ? nextDeadline(match) : null;
    if (deadline === null) this.deadlines.delete(row.id);
    else this.deadlines.set(row.id, deadline);
    for (const watcher of this.watchers) watcher(change);
  }

  private async addEvent(trx: Transaction, event: EventName, row: MatchRow, origin: Origin): Promise<void> {
    const detail = row.finish_reason ? `${row.game}: ${row.finish_reason}` : row.game;
    await this.events.add(trx, { event, origin, matchId: row.id, detail });
  }

  /** A finished match shows how its rematch stands. */
  private async tellPredecessor({ rematch_of: id }: MatchRow): Promise<void> {
    if (!id) return;
    try {
      await this.amend(id, {}, async () => ({ rematch: { to: await loadRematch(this.db.read, id) } }));
    } catch (error) {
      // The rematch has been changed by now, and is none the worse for this.
      if (!isUnreadable(error) && !isMissing(error)) throw error;
    }
  }
}
