import { signal } from '@preact/signals';
import type { Stats } from '../../../host/wire/index.js';
import { currentUser, isGuest, memberKey } from '../../platform/session/session.js';
import { api, ApiError } from '../../platform/net/api.js';
import { statsPath } from '../../platform/net/stats.js';
import { readJson, writeJson } from '../../platform/storage/storage.js';

/** The player's best in each variant of a game: the higher of this device's and the host's. */
export class Bests {
  /** Read it to follow changes. */
  readonly byVariant = signal<Readonly<Record<string, number>>>({});
  private readonly key: string;

  constructor(private readonly game: string) {
    this.key = memberKey(`arcade-best:${game}`);
    this.byVariant.value = this.stored();
  }

  of(variant: string): number {
    return this.byVariant.peek()[variant] ?? 0;
  }

  /** A score made on this device. */
  keep(variant: string, score: number): void {
    const stored = this.stored();
    if (score > (stored[variant] ?? 0)) writeJson(this.key, { ...stored, [variant]: score });
    this.raise(variant, score);
  }

  raise(variant: string, score: number): void {
    if (score > this.of(variant)) this.byVariant.value = { ...this.byVariant.peek(), [variant]: score };
  }

  /** Without the host, the device's own bests stand. */
  async askHost(): Promise<void> {
    if (isGuest()) return;
    const { id } = currentUser();
    try {
      const { all } = (await api.get<Stats>(statsPath())).arcade;
      for (const row of all) if (row.id === id && row.game === this.game) this.raise(row.variant, row.best);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  }

  private stored(): Record<string, number> {
    const entries = Object.entries(readJson(this.key) ?? {});
    return Object.fromEntries(
      entries.filter((entry): entry is [string, number] => Number.isInteger(entry[1])),
    );
  }
}
