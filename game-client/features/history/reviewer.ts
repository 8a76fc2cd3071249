import { signal } from '@preact/signals';
import type { Seat } from '../../../engine/turns/contract.js';
import type { Attempt, ExplainedReview } from '../../../engine/turns/explain.js';
import type { Match } from '../../../engine/turns/match.js';
import { storeMatch } from '../../../engine/turns/replay.js';
import type { Slip } from '../../../engine/turns/review.js';
import { AskedWorker } from '../../platform/sync/worker.js';
import { keepMistakes } from '../puzzles/mistake-store.js';
import { keepReview, keptReview } from './kept-reviews.js';
import type { Progress, Question } from './review.worker.js';

export interface ReviewedGame {
  readonly match: Match;
  /** The seat that the member themselves played, or `null` where none is known to be theirs. */
  readonly ownSeat: Seat | null;
  /** It was played elsewhere, and may go on past a draw. */
  readonly isBrought: boolean;
}

/** The review of one game: from the device if it was made before, and otherwise from a worker. */
export class Reviewer {
  readonly progress = signal<Progress | 'failed'>(0);
  private readonly worker = new AskedWorker<Question, ExplainedReview | Attempt, Progress>(
    () => new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' }),
  );

  constructor(private readonly game: ReviewedGame) {}

  /** Works until the review is done, or the function that it returns is called. */
  start(): () => void {
    let isWanted = true;
    const show = (progress: Progress | 'failed') => void (isWanted && (this.progress.value = progress));
    show(0);
    this.finish(show).then(show, () => show('failed'));
    return () => {
      isWanted = false;
      this.close();
    };
  }

  close(): void {
    this.worker.close();
  }

  /** Judges a move that is tried in place of a slip. */
  async weigh(slip: Pick<Slip, 'ply' | 'loss'>, move: object): Promise<Attempt> {
    return (await this.worker.ask({ ...this.question(), attempt: { slip, move } })) as Attempt;
  }

  private async finish(onProgress: (progress: Progress) => void): Promise<ExplainedReview> {
    const { match, ownSeat } = this.game;
    const review =
      keptReview(match) ?? ((await this.worker.ask(this.question(), onProgress)) as ExplainedReview);
    keepReview(match, review);
    if (ownSeat !== null) void keepMistakes(match, review, ownSeat);
    return review;
  }

  private question(): Question {
    const { match, isBrought } = this.game;
    return { game: match.game.id, stored: storeMatch(match), isBrought };
  }
}
