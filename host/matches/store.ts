import { LRUCache } from 'lru-cache';
import { deadlineOf, excuseTime } from '../../engine/turns/clock.js';
import type { Pair } from '../../engine/turns/contract.js';
import type { Match } from '../../engine/turns/match.js';
import { enforceClock } from '../../engine/turns/referee.js';
import type { Clock } from '../clock/clock.js';
import type { Database, Transaction } from '../db/database.js';
import type { EventName, Events, Origin } from '../events/events.js';
import type { Members } from '../identity/members.js';
import { Locks } from '../support/locks.js';
import { newId } from '../support/text.js';
import type { ChatMessage, MatchStatus, Player } from '../wire/index.js';
import { loadMatch, loadRematch, moveKey, type LiveMatch } from './live.js';
import { hasSurelyLapsed, playColumns, type MatchRow } from './rows.js';
import { moveRowOf, saveChange, savePlainMoves } from './save.js';

/** What is to change in a match. Each edit raises its version by one. */
export interface Edit {
  status?: MatchStatus;
  match?: Match;
  moveId?: string;
  message?: ChatMessage;
  rematch?: { to: LiveMatch['rematch'] };
  sharedAt?: string | null;
}

export interface Change {
  /** Absent for a new match, and the same as `after` if there was nothing to do. */
  before?: LiveMatch;
  after: LiveMatch;
  players: Pair<Player>;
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
  return {
    ...live,
    row: { ...live.row, ...played, shared_at: sharedAt, version: live.row.version + 1 },
    match,
    messages: message ? [...live.messages, message] : live.messages,
    rematch: rematch ? rematch.to : live.rematch,
  };
}

/** What the passing of time has done to a match: a lapsed invitation, or a fallen flag. */
function overdue({ row, match }: LiveMatch, clock: Clock, now: number): Edit | undefined {
  if (hasSurelyLapsed(row, clock)) return { status: 'cancelled' };
  const timed = row.status === 'playing' ? enforceClock(match, now) : match;
  return timed === match ? undefined : { match: timed };
}

function eventFor({ status, finish_reason }: MatchRow): EventName {
  if (status === 'invited') return 'match.created';
  if (status === 'playing') return 'match.accepted';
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
  /** Running clocks whose match could not be written, and since when. That time is charged to nobody. */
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
  ) {}

  /** `watcher` hears of each change once it is on disk, in the order of versions. */
  watch(watcher: (change: Change) => void): void {
    this.watchers.push(watcher);
  }

  async playersOf(row: MatchRow): Promise<Pair<Player>> {
    return [await this.members.player(row.seat0_id), await this.members.player(row.seat1_id)];
  }

  async read(id: string): Promise<LiveMatch> {
    const cached = this.cache.get(id);
    if (cached && !this.due(cached, this.clock.running())) return cached;
    return (await this.amend(id, {}, (live, now) => this.due(live, now))).after;
  }

  async create(row: MatchRow, match: Match, origin: Origin, prepare: (trx: Transaction) => Promise<void>) {
    const change = await this.locks.hold(row.id, async (): Promise<Change> => {
      await this.db.write(async (trx) => {
        await prepare(trx);
        await trx<MatchRow>('matches').insert(row);
        await this.addEvent(trx, row, origin);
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
      const players = await this.playersOf(before.row);
      const now = this.clock.running();
      const edit = await decide(before, now);
      if (!edit) return { before, after: before, players };
      const made = { before, after: edited(before, edit, this.clock.now(), now), players };
      await this.commit(before, made.after, origin, edit.moveId);
      this.announce(made);
      return made;
    });
    if (change.after.row.status !== change.before.row.status) await this.tellPredecessor(change.after.row);
    return change;
  }

  /** The matches whose clocks are running, each with the running time at which its flag falls. */
  get runningClocks(): ReadonlyMap<string, number> {
    return this.deadlines;
  }

  /** Lets `task` replace the rows underneath, while no match is being changed. */
  replacing(task: () => Promise<void>): Promise<void> {
    return this.locks.holdAll(async () => {
      await task();
      this.cache.clear();
      this.deadlines.clear();
      this.stalled.clear();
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
    const sameStatus = row.status === before.row.status;
    try {
      if (move && sameStatus) await this.db.writeInBulk(savePlainMoves, { move, row });
      else {
        await this.db.write(async (trx) => {
          await saveChange(trx, before, after, move);
          if (!sameStatus) await this.addEvent(trx, row, origin);
        });
      }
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
    const deadline = row.status === 'playing' ? deadlineOf(match) : null;
    if (deadline === null) this.deadlines.delete(row.id);
    else this.deadlines.set(row.id, deadline);
    for (const watcher of this.watchers) watcher(change);
  }

  private async addEvent(trx: Transaction, row: MatchRow, origin: Origin): Promise<void> {
    const detail = row.finish_reason ? `${row.game}: ${row.finish_reason}` : row.game;
    await this.events.add(trx, { event: eventFor(row), origin, matchId: row.id, detail });
  }

  /** A finished match shows how its rematch stands. */
  private async tellPredecessor({ rematch_of: id }: MatchRow): Promise<void> {
    if (id) await this.amend(id, {}, async () => ({ rematch: { to: await loadRematch(this.db.read, id) } }));
  }
}
