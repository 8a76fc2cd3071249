import type { Transaction } from '../db/database.js';
import type { Services } from '../services/services.js';
import { messageOf } from '../support/errors.js';
import { MINUTE, SECOND } from '../support/time.js';
import { noted, Undeliverable, type Channel } from './channel.js';
import { hasRead, hasSeen } from './looking.js';
import { newsOf, type News } from './news.js';
import { untilLowClock } from './occasions.js';
import { quietMembers } from './quiet-hours.js';
import { KINDS, outbox, type Kind, type Waiting } from './waiting.js';

const FIRST_RETRY = 30 * SECOND;
/** With the wait doubling each time, the last is some 34 hours after the first. */
export const MAX_ATTEMPTS = 13;
const A_ROUND = 20;
/** Quiet hours begin and end on the minute, and may be changed. */
const READ_AGAIN_AFTER = 30 * SECOND;

/** What a look at the match makes needless. Mail tells of an invitation and a result all the same. */
const SPARED_BY_A_LOOK: Record<Channel['name'], readonly Kind[]> = {
  mail: ['turn'],
  push: ['finished', 'invitation', 'offer', 'turn', 'message'],
};

/** What is to be written once an attempt is over. */
type Outcome = (trx: Transaction) => PromiseLike<unknown>;

const struckOff =
  (rows: readonly Waiting[]): Outcome =>
  (trx) =>
    outbox(trx)
      .whereIn(
        'id',
        rows.map(({ id }) => id),
      )
      .delete();

/** For each match and address, what waits for it, the most pressing first. */
function grouped(rows: readonly Waiting[]): Waiting[][] {
  const groups = new Map<string, Waiting[]>();
  for (const row of rows) {
    const key = JSON.stringify([row.address, row.member_id, row.subject]);
    groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  return [...groups.values()].map((all) => all.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind)));
}

interface Reading {
  readonly rows: readonly Waiting[];
  readonly quiet: readonly string[];
  readonly at: number;
  readonly wakings: number;
}

/** Empties one channel's part of the outbox, so that a channel that is down holds up no other. */
export class Sender {
  /** The outbox as it was last read, so that a notice which waits costs no reading. */
  private known: Reading | undefined;
  private wakings = 0;
  /** The rows that a page has been given. */
  private shown = new Set<string>();
  private unwritten: Outcome | undefined;

  constructor(
    private readonly services: Services,
    private readonly channel: Channel,
  ) {}

  /** To be called when the rows have changed. */
  wake(): void {
    this.wakings++;
  }

  async round(stopped: AbortSignal): Promise<void> {
    await this.write(this.unwritten);
    if (!this.mayHaveWork()) return;
    const { seen, toShow, toSend } = this.sort(await this.read());
    if (seen.length > 0) await this.write(struckOff(seen));
    for (const group of toShow) await this.show(group);
    for (const group of toSend.slice(0, A_ROUND)) {
      // Those before it may have taken long enough for its member to come back.
      if (!stopped.aborted && this.isFree(group)) await this.write(await this.attempt(group));
    }
  }

  private mayHaveWork(): boolean {
    const { known } = this;
    if (known?.wakings !== this.wakings) return true;
    const isStale = known.quiet.length > 0 && this.services.clock.age(known.at) >= READ_AGAIN_AFTER;
    return isStale || Object.values(this.sort(known)).some((work) => work.length > 0);
  }

  private async read(): Promise<Reading> {
    const { db, now } = this.services;
    const [wakings, at] = [this.wakings, now()];
    const rows = await outbox(db.read).where({ channel: this.channel.name }).orderBy('due_at');
    const members = [...new Set(rows.map(({ member_id }) => member_id))];
    const quiet = rows.length > 0 ? await quietMembers(db.read, members, at) : [];
    this.shown = new Set(rows.map(({ id }) => id).filter((id) => this.shown.has(id)));
    this.known = { rows, quiet, at, wakings };
    return this.known;
  }

  private sort({ rows, quiet }: Reading) {
    const { services, channel } = this;
    const due = rows.filter(({ queued_at, due_at }) => services.clock.age(queued_at) >= due_at - queued_at);
    const isSeen = (row: Waiting) =>
      (SPARED_BY_A_LOOK[channel.name].includes(row.kind) && hasSeen(services, row)) ||
      (this.shown.has(row.id) && hasRead(services, row));
    const ready = due.filter((row) => !isSeen(row) && !quiet.includes(row.member_id));
    return {
      seen: due.filter(isSeen),
      toShow: grouped(ready.filter((row) => !this.shown.has(row.id) && channel.page?.wants(row))),
      toSend: grouped(ready).filter((group) => this.isFree(group)),
    };
  }

  private isFree(group: readonly Waiting[]): boolean {
    return !group.some((row) => this.channel.isHeld(row));
  }

  /** The rows stay, and are sent after all if nobody turns out to be at the page. */
  private async show(group: readonly Waiting[]): Promise<void> {
    for (const { id } of group) this.shown.add(id);
    for (const waiting of group) {
      const news = await newsOf(this.services, waiting);
      if (news && (await this.tooEarlyBy(news, waiting)) <= MINUTE)
        return this.channel.page?.show(news, waiting);
    }
  }

  /** A game's clock stands still while the host is off or asleep. */
  private async tooEarlyBy(news: News, { subject }: Waiting): Promise<number> {
    const { matches, clock } = this.services;
    const live = news.kind === 'clock' ? await matches.readIfSound(subject) : undefined;
    return (live && untilLowClock(live.match, clock.running())) ?? 0;
  }

  /** Nothing more goes out until the last attempt is on disk, or a full disk would have it sent over and over. */
  private async write(outcome: Outcome | undefined): Promise<void> {
    this.unwritten = outcome;
    if (!outcome) return;
    await this.services.db.write(outcome);
    this.unwritten = undefined;
    this.wake();
  }

  private putOff(rows: readonly Waiting[], wait: number, change: Partial<Waiting> = {}): Outcome {
    return async (trx) => {
      for (const { id, queued_at } of rows) {
        const due_at = Math.round(queued_at + this.services.clock.age(queued_at) + wait);
        await outbox(trx)
          .where({ id })
          .update({ ...change, due_at });
      }
    };
  }

  private async attempt(group: Waiting[]): Promise<Outcome> {
    const { services } = this;
    for (const waiting of group) {
      const news = await newsOf(services, waiting);
      if (!news) continue;
      const early = await this.tooEarlyBy(news, waiting);
      return early > MINUTE ? this.putOff([waiting], early) : this.send(group, waiting, news);
    }
    return struckOff(group);
  }

  private async send(group: Waiting[], waiting: Waiting, news: News): Promise<Outcome> {
    const { services, channel } = this;
    try {
      await noted(services, channel.name, channel.deliver(news, waiting.address));
    } catch (error) {
      const [reason, attempts] = [messageOf(error), waiting.attempts + 1];
      if (attempts < MAX_ATTEMPTS && !(error instanceof Undeliverable)) {
        services.log.warn({ reason, attempts }, 'Could not send a notice, and will try again');
        return this.putOff(group, FIRST_RETRY * 2 ** (attempts - 1), { attempts });
      }
      await services.events.note({
        event: `${channel.name}.failed`,
        origin: {},
        matchId: 'match' in news ? waiting.subject : undefined,
        detail: `${waiting.kind}: ${reason}`,
      });
    }
    return struckOff(group);
  }
}
