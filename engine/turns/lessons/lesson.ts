import type { Random } from '../../core/random.js';
import type { FeedEvent, GameDefinition, Position, Seat } from '../contract.js';

export const MOST_STARS = 3;

/** One try at a lesson, as far as it has gone. */
export interface Attempt<
  State extends Position = Position,
  Move extends object = object,
  Event extends FeedEvent = FeedEvent,
> {
  readonly state: State;
  /** One event for each move of any seat. */
  readonly feed: readonly Event[];
  /** The learner's own moves. */
  readonly moves: readonly Move[];
  /** The targets whose stars have yet to be collected. */
  readonly starsLeft: readonly string[];
}

/** A position, a goal and a way to reach it. The bare `Lesson` stands for one of any game. */
export interface Lesson<
  State extends Position = Position,
  Move extends object = object,
  Event extends FeedEvent = FeedEvent,
> {
  /** Progress is stored under it, so it never changes. Its words are `<id>.title` and `<id>.line`. */
  readonly id: string;
  /** With all that is hidden. The learner is shown their view of it. */
  readonly start: State;
  /** What the board is told of the options, where they differ from those of the course. */
  readonly options?: object;
  /** Seat 0 unless given. */
  readonly learner?: Seat;
  /** Decides dice and deals, which are the same on every try. */
  readonly seed?: number;
  /** Rules in place of the game's own, as for chess without kings. */
  readonly rules?: GameDefinition;
  /** The board's targets that hold a star to collect. */
  readonly stars?: readonly string[];
  /** The board's targets that the lesson is about. They are ringed until the learner has moved. */
  readonly rings?: readonly string[];
  /** The learner's moves. Doing it in no more of them earns every star. */
  readonly demonstration: readonly Move[];
  /** How many of those are shown, if not all. With 0, all are, but only on request or after two misses. */
  readonly shown?: number;
  /** The try is missed once the learner has made this many moves, and the replies have been seen. */
  readonly mostMoves: number;
  /** The others' moves, in order or as a player. Where a list has no legal move to give, the first one is played. */
  readonly replies?: readonly Move[] | Replier<State, Move>;
  /** It has no wrong move, and only shows how something is done. */
  readonly guided?: true;
  /** Moves that miss the goal, for the proof of a lesson in which random play would not. */
  readonly counterexample?: readonly Move[];

  /** Asked after every move of any seat. */
  goal(attempt: Attempt<State, Move, Event>): boolean;
  /** Ends a try early. It is asked after the goal. */
  missed?(attempt: Attempt<State, Move, Event>): boolean;
  /** For a lesson in which only the learner moves: the same position, with the learner to move again. */
  handBack?(state: State): State;
  /** From 1 to 3 stars, where the number of moves is not the measure. */
  rate?(attempt: Attempt<State, Move, Event>): number;
}

/** Written as a method, so that a lesson of one game can stand where any lesson is wanted. */
type Replier<State, Move> = { reply(state: State, random: Random, seat: Seat): Move }['reply'];

/** A game's lessons. */
export interface Course<
  Options extends object = object,
  State extends Position = Position,
  Move extends object = object,
  Event extends FeedEvent = FeedEvent,
> {
  /** The keys of the option fields that change the lessons, such as a rule set. */
  readonly follows?: readonly string[];
  /** In the order of the path. */
  lessonsFor(options: Options): readonly Lesson<State, Move, Event>[];
  /** The targets on which a move collects a star. */
  reached?(move: Move): readonly string[];
}

/** The goal of a lesson with stars. */
export const allStars = ({ starsLeft }: Attempt): boolean => starsLeft.length === 0;
