import { signal, type Signal } from '@preact/signals';
import type { PuzzleGame } from '../../../engine/puzzles/contract.js';
import { NO_PROGRESS, recordAttempt } from '../../../engine/puzzles/progress.js';
import type { Attempt, Outcome, Progress, Solve } from '../../../engine/puzzles/progress.js';
import type { PuzzleProgress, PuzzleResult, PuzzleResultRequest } from '../../../host/wire/index.js';
import { isGuest, memberKey } from '../../platform/session/session.js';
import { api } from '../../platform/net/api.js';
import { ignoreFailure } from '../../platform/net/coalesce.js';
import { newKey } from '../../platform/net/keys.js';
import { hasUnsent, sendResult } from '../../platform/sync/outbox.js';
import { readJson, writeJson } from '../../platform/storage/storage.js';

/** What a solve came to: at first as this device works it out, then as the host does. */
export interface SolveResult extends Pick<Outcome, 'kind' | 'verdict' | 'newBest'> {
  readonly before: number;
  readonly after: number;
  readonly delivery: 'sending' | 'stored' | 'waiting' | 'refused' | 'guest';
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

function readProgress(key: string): Progress {
  const { rating, rated, solves } = (readJson(key) ?? {}) as Partial<Progress>;
  const whole = typeof rating === 'number' && typeof rated === 'number' && Array.isArray(solves);
  return whole && solves.every(isSolve) ? { rating, rated, solves } : NO_PROGRESS;
}

/** A member's progress in one game: the host's, with the results that it has yet to receive. */
export class ProgressStore {
  readonly progress: Signal<Progress>;
  private readonly key: string;
  private recorded = 0;

  constructor(private readonly gameId: string) {
    this.key = memberKey(`puzzles:${gameId}:progress`);
    this.progress = signal(readProgress(this.key));
  }

  async refresh(): Promise<void> {
    if (isGuest() || hasUnsent(`${this.gameId}:`)) return;
    const asked = this.recorded;
    const answer = await api.get<PuzzleProgress>(`/${this.gameId}/me`).catch(ignoreFailure);
    if (answer && asked === this.recorded) this.keep(answer);
  }

  /** `date` is a daily puzzle's day. */
  record(game: PuzzleGame, attempt: Attempt, date: string | undefined): Signal<SolveResult> {
    // From storage, where another tab may have added to it.
    const before = readProgress(this.key);
    const { kind, verdict, newBest, progress } = recordAttempt(game, before, attempt);
    this.recorded++;
    this.keep(progress);
    const solveResult = signal<SolveResult>({
      ...{ kind, verdict, newBest, before: before.rating, after: progress.rating },
      delivery: isGuest() ? 'guest' : 'sending',
    });
    if (!isGuest()) void this.send(attempt, date, solveResult);
    return solveResult;
  }

  private async send(attempt: Attempt, date: string | undefined, solveResult: Signal<SolveResult>) {
    const { place, work, hints, tries, seconds } = attempt;
    const body: PuzzleResultRequest = {
      play: work,
      hints,
      tries,
      seconds,
      date,
      finishedAt: new Date().toISOString(),
    };
    const path = `/${this.gameId}/${place.id}/result`;
    const id = `${this.gameId}:${newKey()}`;
    const answer = await sendResult<PuzzleResult>(id, path, body);
    if (!answer) {
      solveResult.value = { ...solveResult.value, delivery: hasUnsent(id) ? 'waiting' : 'refused' };
      return this.refresh();
    }
    const { recorded, rescored, before, after, newBest } = answer;
    const kind = recorded ? 'first' : rescored ? 'proof' : 'repeat';
    solveResult.value = { ...solveResult.value, kind, before, after, newBest, delivery: 'stored' };
  }

  private keep({ rating, rated, solves }: Progress): void {
    this.progress.value = { rating, rated, solves };
    writeJson(this.key, this.progress.value);
  }
}
