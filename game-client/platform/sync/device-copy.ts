import { signal, type Signal } from '@preact/signals';
import { isGuest, memberKey } from '../session/session.js';
import { readJson, writeJson } from '../storage/storage.js';
import { unsent, type Entry } from './outbox.js';
import { Query } from './query.js';

interface Source<T> {
  /** Its name in the member's storage. */
  readonly name: string;
  /** Gives the starting value for anything that it cannot read. */
  readonly parse: (stored: unknown) => T;
  readonly fetch: () => Promise<T>;
  /** Whether this result moves the value. */
  readonly isMovedBy: (entry: Entry) => boolean;
}

/**
 * A figure that the host keeps and the device also works out, so that play needs no network. The host's word
 * stands, even if it is lower, as after a restore, unless the device has a result that the host has yet to see.
 */
export class DeviceCopy<T> {
  readonly current: Signal<T>;
  /** Watch it, or refresh it, to hear from the host. */
  readonly host = new Query(() => this.adopt(), { live: { isOutdatedBy: () => false, isDue: () => false } });
  private readonly key: string;
  private changes = 0;

  constructor(private readonly source: Source<T>) {
    this.key = memberKey(source.name);
    this.current = signal(this.stored());
  }

  /** From storage, where another tab may have changed it. */
  stored(): T {
    return this.source.parse(readJson(this.key));
  }

  keep(value: T): void {
    this.changes++;
    writeJson(this.key, value);
    this.current.value = value;
  }

  // A result that the host has put off may wait for days, and must not keep all other news away.
  private get isAhead(): boolean {
    return unsent().some((entry) => !entry.isPutOff && this.source.isMovedBy(entry));
  }

  private async adopt(): Promise<void> {
    if (isGuest() || this.isAhead) return;
    const before = this.changes;
    const value = await this.source.fetch();
    if (this.changes === before && !this.isAhead) this.keep(value);
  }
}
