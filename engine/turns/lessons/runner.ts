import { at } from '../../core/lists.js';
import { mixSeed, seededRandom } from '../../core/random.js';
import { activeSeats, viewOf, type GameDefinition, type Position, type Seat } from '../contract.js';
import { playStep } from '../step.js';
import { MOST_STARS, type Attempt, type Course, type Lesson } from './lesson.js';

/** What a try waits for, or how it has ended. */
export type Stage = 'learner' | 'reply' | 'won' | 'missed';

/** This many moves more than the demonstration's cost one star, and any more cost two. */
const SPARE_MOVES = 2;
/** Any more in a row cost the third star. */
const FREE_MISSES = 1;

/** Plays a lesson of any game. It holds no state: each step makes a new attempt of the last. */
export class LessonRunner {
  readonly rules: GameDefinition;
  readonly learner: Seat;

  constructor(
    game: GameDefinition,
    private readonly course: Course,
    readonly lesson: Lesson,
  ) {
    this.rules = lesson.rules ?? game;
    this.learner = lesson.learner ?? 0;
  }

  begin(): Attempt {
    return { state: this.lesson.start, feed: [], moves: [], starsLeft: this.lesson.stars ?? [] };
  }

  viewOf({ state }: Attempt): Position {
    return viewOf(this.rules, state, this.learner);
  }

  legalMoves(attempt: Attempt): object[] {
    return this.rules.legalMoves(this.viewOf(attempt), this.learner);
  }

  stageOf(attempt: Attempt): Stage {
    const { lesson } = this;
    if (lesson.goal(attempt)) return 'won';
    const active = activeSeats(attempt.state);
    if (active.length === 0 || lesson.missed?.(attempt)) return 'missed';
    if (!active.includes(this.learner)) return 'reply';
    const isStuck = !this.rules.randomMove && this.legalMoves(attempt).length === 0;
    return isStuck || attempt.moves.length >= lesson.mostMoves ? 'missed' : 'learner';
  }

  /** The learner's move. An illegal one is refused with a `RuleError`, and costs nothing. */
  play(attempt: Attempt, sent: unknown): Attempt {
    const { state, move, event } = this.step(attempt, this.learner, sent);
    const reached = this.course.reached?.(move) ?? [];
    return {
      state: this.lesson.handBack?.(state) ?? state,
      feed: [...attempt.feed, event],
      moves: [...attempt.moves, move],
      starsLeft: attempt.starsLeft.filter((target) => !reached.includes(target)),
    };
  }

  /** The next move of another seat. A computer plays differently for each `variation`; the demonstration's is 0. */
  reply(attempt: Attempt, variation = 0): Attempt {
    const seat = at(activeSeats(attempt.state), 0);
    const { state, event } = this.step(attempt, seat, this.replyOf(attempt, seat, variation));
    return { ...attempt, state, feed: [...attempt.feed, event] };
  }

  /** Plays the learner's moves with all replies, and stops early if the try ends. */
  playOut(moves: readonly object[]): Attempt {
    let attempt = this.begin();
    for (;;) {
      const [stage, move] = [this.stageOf(attempt), moves[attempt.moves.length]];
      if (stage === 'reply') attempt = this.reply(attempt);
      else if (stage === 'learner' && move) attempt = this.play(attempt, move);
      else return attempt;
    }
  }

  /** For a try that has been won, after so many that were missed. */
  starsFor(attempt: Attempt, misses = 0): number {
    const extra = attempt.moves.length - this.lesson.demonstration.length;
    const isNeat = extra <= 0 && misses <= FREE_MISSES;
    return this.lesson.rate?.(attempt) ?? (isNeat ? MOST_STARS : extra <= SPARE_MOVES ? 2 : 1);
  }

  private step({ state, feed }: Attempt, seat: Seat, move: unknown) {
    return playStep(this.rules, state, { seat, move, seed: this.lesson.seed ?? 0, ply: feed.length });
  }

  private replyOf({ state, feed, moves }: Attempt, seat: Seat, variation: number): object {
    const { rules } = this;
    const { replies = [] } = this.lesson;
    const random = seededRandom(mixSeed(variation, feed.length));
    if (typeof replies === 'function') return replies(state, random, seat);
    const view = viewOf(rules, state, seat);
    const legal = rules.legalMoves(view, seat);
    const scripted = replies[feed.length - moves.length];
    if (legal.length === 0 && rules.randomMove) return scripted ?? rules.randomMove(view, random);
    const spell = (move: object) => JSON.stringify(rules.parseMove(move));
    return legal.find((move) => scripted && spell(move) === spell(scripted)) ?? at(legal, 0);
  }
}
