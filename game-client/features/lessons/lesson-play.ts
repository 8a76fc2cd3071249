import { batch, signal } from '@preact/signals';
import type { Attempt } from '../../../engine/turns/lessons/lesson.js';
import type { LessonRunner } from '../../../engine/turns/lessons/runner.js';
import { SequenceError } from '../../../engine/turns/match.js';
import type { CourseLook } from '../../../scenes/turns/course-look.js';

/** `missed` lasts only until the board is set up again. */
export type Mode = 'watching' | 'playing' | 'missed' | 'won';

/** The hand is over this target, on its way there or pressing it. */
export interface Hand {
  readonly target: string;
  readonly isPressing: boolean;
}

const PAUSES_MS = { look: 900, travel: 520, press: 260, move: 450, reply: 700, end: 1300, win: 450 };
/** A board may hold the table until it is tapped, and a child cannot read that it waits. */
const LONGEST_HOLD_MS = 4000;
/** After this many misses in a row, the demonstration comes unasked. */
const MISSES_BEFORE_HELP = 2;

/** One visit to a lesson: its demonstrations and tries, at a pace that a child can follow. It draws nothing. */
export class LessonPlay {
  readonly attempt;
  readonly mode = signal<Mode>('watching');
  readonly hand = signal<Hand | null>(null);
  /** The move that the demonstration is making. */
  readonly shownMove = signal<object | undefined>(undefined);
  /** What the latest win earned. */
  readonly stars = signal(0);
  private misses = 0;
  private variation = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isHeld = false;
  private onReleased: (() => void) | undefined;

  constructor(
    readonly runner: LessonRunner,
    private readonly look: CourseLook,
    private readonly onWon: (stars: number) => void,
  ) {
    this.attempt = signal<Attempt>(runner.begin());
  }

  /** The targets of the first move, which the hand points out until it is made, unless it is to be found alone. */
  get firstPresses(): readonly string[] {
    const { demonstration, shown } = this.runner.lesson;
    const [move] = demonstration;
    const attempt = this.attempt.value;
    const isDue = this.mode.value === 'playing' && attempt.moves.length === 0 && shown !== 0;
    return move && isDue && this.runner.stageOf(attempt) === 'learner'
      ? this.look.presses(move, this.runner.viewOf(attempt))
      : [];
  }

  get rings(): readonly string[] {
    return this.attempt.value.moves.length === 0 ? (this.runner.lesson.rings ?? []) : [];
  }

  /** Once the board is in sight. */
  open(): void {
    if (this.runner.lesson.shown === 0) this.tryAgain();
    else this.demonstrate();
  }

  /** Whatever was waiting for its moment never goes on. */
  stop(): void {
    clearTimeout(this.timer);
    this.onReleased = undefined;
  }

  demonstrate(): void {
    this.setUp('watching', 0);
    void this.showMoves();
  }

  tryAgain(): void {
    this.setUp('playing', Math.floor(Math.random() * 2 ** 32));
    void this.goOn();
  }

  /** Whether there was a demonstration to cut short. */
  skip(): boolean {
    const isWatching = this.mode.peek() === 'watching';
    if (isWatching) this.tryAgain();
    return isWatching;
  }

  play(move: object): void {
    const attempt = this.attempt.peek();
    if (this.skip() || this.mode.peek() !== 'playing' || this.runner.stageOf(attempt) !== 'learner')
      throw new SequenceError('not-your-turn', 'The lesson is not waiting for a move.');
    this.attempt.value = this.runner.play(attempt, move);
    void this.goOn();
  }

  hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    if (!isHeld) this.onReleased?.();
  }

  private setUp(mode: Mode, variation: number): void {
    this.stop();
    if (this.mode.peek() === 'won') this.misses = 0;
    this.variation = variation;
    batch(() => {
      this.attempt.value = this.runner.begin();
      this.mode.value = mode;
      this.hand.value = null;
      this.shownMove.value = undefined;
    });
  }

  private async pause(name: keyof typeof PAUSES_MS): Promise<void> {
    await new Promise((resolve) => (this.timer = setTimeout(resolve, PAUSES_MS[name])));
    if (!this.isHeld) return;
    await new Promise<void>((resolve) => {
      this.timer = setTimeout(resolve, LONGEST_HOLD_MS);
      this.onReleased = resolve;
    });
    this.stop();
  }

  private get stage() {
    return this.runner.stageOf(this.attempt.peek());
  }

  private async playReplies(): Promise<void> {
    while (this.stage === 'reply') {
      await this.pause('reply');
      this.attempt.value = this.runner.reply(this.attempt.peek(), this.variation);
    }
  }

  private async showMoves(): Promise<void> {
    const { runner } = this;
    const { demonstration, shown } = runner.lesson;
    await this.pause('look');
    for (const move of shown ? demonstration.slice(0, shown) : demonstration) {
      if (this.stage === 'reply') await this.playReplies();
      for (const target of this.look.presses(move, runner.viewOf(this.attempt.peek()))) {
        this.hand.value = { target, isPressing: false };
        await this.pause('travel');
        this.hand.value = { target, isPressing: true };
        await this.pause('press');
        // Not sooner, or its arrow would hide the piece that the hand is going for.
        this.shownMove.value = move;
      }
      batch(() => {
        this.shownMove.value = undefined;
        this.attempt.value = runner.play(this.attempt.peek(), move);
      });
      await this.pause('move');
    }
    this.hand.value = null;
    if (this.stage === 'reply') await this.playReplies();
    await this.pause('end');
    this.tryAgain();
  }

  /** Plays the replies, and ends the try if it is over. */
  private async goOn(): Promise<void> {
    if (this.stage === 'reply') await this.playReplies();
    if (this.stage === 'won') {
      this.stars.value = this.runner.starsFor(this.attempt.peek(), this.misses);
      this.onWon(this.stars.peek());
      await this.pause('win');
      this.mode.value = 'won';
    } else if (this.stage === 'missed') {
      this.misses++;
      await this.pause('move');
      this.mode.value = 'missed';
      await this.pause('end');
      if (this.misses % MISSES_BEFORE_HELP === 0) this.demonstrate();
      else this.tryAgain();
    }
  }
}
