import type { Transaction } from '../db/database.js';
import type { Services } from '../services/services.js';
import { messageOf } from '../support/errors.js';
import { MINUTE, SECOND } from '../support/time.js';
import { noted, Undeliverable, type Channel } from './channel.js';
import { hasSeen } from './looking.js';
import { newsOf, type News } from './news.js';
import { untilLowClock } from './occasions.js';
import { quietMembers } from './quiet-hours.js';
import { KINDS, outbox, type Kind, type Waiting } from './waiting.js';

const FIRST_RETRY = 30 * SECOND;
/** With the wait doubling each time, the last is some 34 hours after the first. */
export const MAX_ATTEMPTS = 13;
const A_ROUND = 20;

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

/** Empties one channel's part of the outbox, so that a channel that is down holds up no other. */
export class Sender {
  private mayHaveRows = true;
  private unwritten: Outcome | undefined;

  constructor(
    private readonly services: Services,
    private readonly channel: Channel,
  ) {}

  /** An empty outbox is not read again until this is called. */
  wake(): void {
    this.mayHaveRows = true;
  }

  async round(stopped: AbortSignal): Promise<void> {
    const { services, channel } = this;
    await this.write(this.unwritten);
    const due = await this.due();
    if (due.length === 0) return;
    const seen = due.filter(
      (row) => SPARED_BY_A_LOOK[channel.name].includes(row.kind) && hasSeen(services, row),
    );
    if (seen.length > 0) await this.write(struckOff(seen));
    const members = [...new Set(due.map(({ member_id }) => member_id))];
    const quiet = await quietMembers(services.db.read, members, services.now());
    const ready = due.filter((row) => !seen.includes(row) && !quiet.includes(row.member_id));
    const isFree = (group: Waiting[]) => !group.some((row) => channel.isHeld(row));
    for (const group of grouped(ready).filter(isFree).slice(0, A_ROUND)) {
      // Those before it may have taken long enough for its member to come back.
      if (!stopped.aborted && isFree(group)) await this.write(await this.attempt(group));
    }
  }

  private async due(): Promise<Waiting[]> {
    const { clock, db } = this.services;
    if (!this.mayHaveRows) return [];
    this.mayHaveRows = false;
    let rows: Waiting[] | undefined;
    try {
      rows = await outbox(db.read).where({ channel: this.channel.name }).orderBy('due_at');
    } finally {
      if (rows?.length !== 0) this.wake();
    }
    return rows.filter(({ queued_at, due_at }) => clock.age(queued_at) >= due_at - queued_at);
  }

  /** Nothing more goes out until the last attempt is on disk, or a full disk would have it sent over and over. */
  private async write(outcome: Outcome | undefined): Promise<void> {
    this.unwritten = outcome;
    if (outcome) await this.services.db.write(outcome);
    this.unwritten = undefined;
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
      // A game's clock stands still while the host is off or asleep.
      const live = news.kind === 'clock' ? await services.matches.readIfSound(waiting.subject) : undefined;
      const early = (live && untilLowClock(live.match, services.clock.running())) ?? 0;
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
