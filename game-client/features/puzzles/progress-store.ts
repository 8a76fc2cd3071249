import { computed, type ReadonlySignal } from '@preact/signals';
import type { PuzzleGame } from '../../../engine/puzzles/contract.js';
import { NO_PROGRESS, recordAttempt } from '../../../engine/puzzles/progress.js';
import type { Attempt, RecordedAttempt, Progress, Solve } from '../../../engine/puzzles/progress.js';
import { poolOf } from '../../../engine/puzzles/sets.js';
import type { PuzzleResultRequest } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { newKey } from '../../platform/net/keys.js';
import { DeviceCopy } from '../../platform/sync/device-copy.js';
import { sendResult, type Delivery } from '../../platform/sync/outbox.js';
import type { Query } from '../../platform/sync/query.js';
import { markDoneHere } from './done-here.js';

/** What a solve came to: at first as this device works it out, then as the host does. */
export interface SolveResult extends Pick<RecordedAttempt, 'kind' | 'verdict' | 'newBest'> {
  readonly before: number;
  readonly after: number;
  readonly delivery: Delivery;
}

const isSolve = (solve: Partial<Solve> | null): boolean =>
  typeof solve?.id === 'string' &&
  [
    solve.score,
    solve.stars,
    solve.hints,
    solve.tries,
    solve.seconds,
    solve.weight,
    solve.before,
    solve.after,
  ].every(Number.isFinite);

/** With the mark of the host's last answer, and how many solves at the start are still as that gave them. */
interface Copy extends Progress {
  readonly mark?: string;
  readonly known?: number;
}

function parse(stored: unknown): Copy {
  const { rating, rated, solves, mark, known = 0 } = (stored ?? {}) as Partial<Copy>;
  const whole = typeof rating === 'number' && typeof rated === 'number' && Array.isArray(solves);
  if (!whole || !solves.every(isSolve)) return NO_PROGRESS;
  const isMarked = typeof mark === 'string' && Number.isInteger(known) && known > 0 && known <= solves.length;
  return { rating, rated, solves, ...(isMarked && { mark, known }) };
}

/** The host sends only what has changed since the copy was made. */
async function updated(game: string, { solves: own, mark, known }: Copy): Promise<Copy> {
  const answer = await api('GET /:game/me', { game, query: { mark, known } });
  const solves = [...own.slice(0, answer.kept), ...answer.solves];
  return parse({ ...answer, solves, known: solves.length });
}

/** A member's progress in one game: the host's, with the results that it has yet to receive. */
export class ProgressStore {
  readonly progress: ReadonlySignal<Progress>;
  readonly host: Query<void>;
  private readonly copy: DeviceCopy<Copy>;

  constructor(private readonly gameId: string) {
    this.copy = new DeviceCopy({
      name: `puzzles:${gameId}:progress`,
      parse,
      fetch: () => updated(gameId, this.copy.stored()),
      isMovedBy: ({ path }) => path.startsWith(`/${gameId}/`),
    });
    this.progress = this.copy.current;
    this.host = this.copy.host;
  }

  /** A daily comes with its day, and with whether it was begun after that day. */
  record(
    game: PuzzleGame,
    attempt: Attempt,
    { date, late }: Pick<PuzzleResultRequest, 'date' | 'late'>,
  ): ReadonlySignal<SolveResult> {
    const earlier = this.copy.stored();
    const { kind, verdict, newBest, solve, progress } = recordAttempt(game, earlier, attempt);
    const known = Math.min(earlier.known ?? 0, progress.solves.indexOf(solve));
    this.copy.keep({ ...progress, mark: earlier.mark, known });
    if (date) markDoneHere(this.gameId, date, poolOf(attempt.place));
    const { place, work, hints, tries, seconds } = attempt;
    const finishedAt = new Date().toISOString();
    const sent = sendResult(`${this.gameId}:${newKey()}`, 'POST /:game/:id/result', {
      game: this.gameId,
      id: place.id,
      body: { play: work, hints, tries, seconds, date, late, finishedAt },
    });
    return computed(() => {
      const { delivery, answer } = sent.value;
      if (!answer)
        return { kind, verdict, newBest, before: earlier.rating, after: progress.rating, delivery };
      const { recorded, rescored, before, after } = answer;
      const counted = recorded ? 'first' : rescored ? 'proof' : 'repeat';
      return { kind: counted, verdict, newBest: answer.newBest, before, after, delivery };
    });
  }
}
