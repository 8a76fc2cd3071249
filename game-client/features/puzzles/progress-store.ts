import { computed, type ReadonlySignal, type Signal } from '@preact/signals';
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

function parse(stored: unknown): Progress {
  const { rating, rated, solves } = (stored ?? {}) as Partial<Progress>;
  const whole = typeof rating === 'number' && typeof rated === 'number' && Array.isArray(solves);
  return whole && solves.every(isSolve) ? { rating, rated, solves } : NO_PROGRESS;
}

/** A member's progress in one game: the host's, with the results that it has yet to receive. */
export class ProgressStore {
  readonly progress: Signal<Progress>;
  readonly host: Query<void>;
  private readonly copy: DeviceCopy<Progress>;

  constructor(private readonly gameId: string) {
    this.copy = new DeviceCopy({
      name: `puzzles:${gameId}:progress`,
      parse,
      fetch: () => api('GET /:game/me', { game: gameId }).then(parse),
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
    const { kind, verdict, newBest, progress } = recordAttempt(game, earlier, attempt);
    this.copy.keep(progress);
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
