import type { Signal } from '@preact/signals';
import { mistakesIn, NO_MISTAKES, withNews } from '../../../engine/puzzles/mistakes.js';
import type { MistakeList, MistakeNews } from '../../../engine/puzzles/mistakes.js';
import type { Seat } from '../../../engine/turns/contract.js';
import type { Match } from '../../../engine/turns/match.js';
import type { Review } from '../../../engine/turns/review.js';
import { api } from '../../platform/net/api.js';
import { newKey } from '../../platform/net/keys.js';
import { withPatience } from '../../platform/net/patience.js';
import { DeviceCopy } from '../../platform/sync/device-copy.js';
import { sendResult } from '../../platform/sync/outbox.js';
import type { Query } from '../../platform/sync/query.js';
import { notify } from '../../platform/ui/notify.js';
import { t } from '../../platform/words/words.js';
import { tacticsOn } from './tactics-entries.js';

function parse(stored: unknown): MistakeList {
  const { open, solved } = (stored ?? {}) as Partial<MistakeList>;
  const isWhole = Array.isArray(open) && Array.isArray(solved) && open.every(Boolean);
  return isWhole ? { open, solved } : NO_MISTAKES;
}

/** A member's mistakes in one turn game: the host's list, with the news that it has yet to receive. */
export class MistakeStore {
  readonly list: Signal<MistakeList>;
  readonly host: Query<void>;
  private readonly copy: DeviceCopy<MistakeList>;

  constructor(private readonly game: string) {
    this.copy = new DeviceCopy({
      name: `mistakes:${game}`,
      parse,
      fetch: () => api('GET /mistakes/:game', { game }),
      isMovedBy: ({ path }) => path === `/mistakes/${game}`,
    });
    this.list = this.copy.current;
    this.host = this.copy.host;
  }

  add(news: MistakeNews): void {
    const { game } = this;
    this.copy.keep(withNews(this.copy.stored(), news));
    sendResult(`mistakes:${newKey()}`, 'POST /mistakes/:game', { game, body: news });
  }
}

/** Adds the mistakes of the member's own seat, in a game that has tactics. Those that are known are left alone. */
export async function keepMistakes(match: Match, review: Review, seat: Seat): Promise<void> {
  const made = mistakesIn(match, review, seat);
  if (made.length === 0 || tacticsOn(match.game.id).length === 0) return;
  const store = new MistakeStore(match.game.id);
  await withPatience(store.host.refresh());
  const { open, solved } = store.list.peek();
  const found = made.filter(({ id }) => !solved.includes(id) && !open.some((known) => known.id === id));
  if (found.length === 0) return;
  store.add({ found, solved: [] });
  notify(t('history:mistakesKept', { count: found.length }));
}
