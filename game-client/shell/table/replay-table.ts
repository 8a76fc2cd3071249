import { batch, computed, signal, type Signal } from '@preact/signals';
import { at } from '../../../engine/core/lists.js';
import { readClock } from '../../../engine/turns/clock.js';
import {
  activeSeats,
  hasSecrets,
  viewOf,
  type GameDefinition,
  type Position,
  type Seat,
} from '../../../engine/turns/contract.js';
import { SequenceError, type Match } from '../../../engine/turns/match.js';
import { positionsOf } from '../../../engine/turns/replay.js';
import { NO_OFFER_STATES, type Table, type TableState } from './table.js';

const PACE_MS = 900;
/** For a board that has put up something to read, such as the end of a hand. */
const HELD_PACE_MS = 3000;

const isOver = () => Promise.reject(new SequenceError('not-playing', 'The game is over.'));

/** A finished game, shown at any of its moves. */
export class ReplayTable implements Table {
  readonly game: GameDefinition;
  readonly asksConsent = false;
  readonly state = computed(() => this.describe());
  /** The steps run from `first` to `last`, and count the moves played. */
  readonly first: number;
  readonly last: number;
  /** Before each move, and after the last. */
  readonly positions: readonly Position[];
  readonly isPlaying = signal(false);
  /** While there is one, the board shows its position and gives it the moves. Any step of the game ends it. */
  readonly sideLine = signal<Pick<Table, 'state' | 'play'> | null>(null);
  readonly flip?: () => void;

  readonly play = (move: object): Promise<void> => this.sideLine.peek()?.play(move) ?? isOver();
  readonly resign = isOver;
  readonly negotiate = isOver;

  private readonly shown: Signal<number>;
  private readonly seat: Signal<Seat>;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isHeld = false;

  constructor(
    readonly id: string,
    readonly match: Match,
    private readonly names: readonly string[],
    seat: Seat,
  ) {
    const { game } = match;
    this.game = game;
    this.positions = positionsOf(match);
    this.last = match.plies.length;
    // Setting up, as in deploying a fleet, has no moves to list and nothing to watch.
    const hasMoves = (state: Position) =>
      activeSeats(state).some((active) => game.legalMoves(viewOf(game, state, active), active).length > 0);
    const begun = this.positions.findIndex(hasMoves);
    this.first = begun < 0 ? this.last : begun;
    this.shown = signal(this.first);
    this.seat = signal(seat);
    if (hasSecrets(game)) this.flip = () => void (this.seat.value = (this.seat.value + 1) % names.length);
  }

  get step(): number {
    return this.shown.value;
  }

  /** The position on the board as the rules left it, whatever resignation followed. */
  get position(): Position {
    return at(this.positions, this.step);
  }

  /** The game as its players last saw it, with no side taken. */
  get finished(): TableState {
    const moves = hasSecrets(this.game) ? [] : this.match.plies.map(({ move }) => move);
    return { ...this.stateAt(this.last), phase: 'finished', seats: [], moves };
  }

  goTo(step: number): void {
    this.pause();
    this.show(Math.min(this.last, Math.max(this.first, step)));
  }

  pause(): void {
    clearTimeout(this.timer);
    this.isPlaying.value = false;
  }

  /** From the end, it begins again. */
  toggleAutoplay(): void {
    if (this.isPlaying.value) return this.pause();
    this.isPlaying.value = true;
    this.autoplay(this.step === this.last ? this.first : this.step + 1);
  }

  readonly hold = (held: boolean): void => {
    if (held === this.isHeld) return;
    this.isHeld = held;
    if (this.isPlaying.peek()) this.awaitNext();
  };

  private show(step: number): void {
    batch(() => {
      this.sideLine.value = null;
      this.shown.value = step;
    });
  }

  private autoplay(step: number): void {
    this.show(step);
    if (step === this.last) this.pause();
    else this.awaitNext();
  }

  private awaitNext(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.autoplay(this.step + 1), this.isHeld ? HELD_PACE_MS : PACE_MS);
  }

  private describe(): TableState {
    const state = this.stateAt(this.step);
    if (!this.sideLine.value) return state;
    const { view, feed, mover, suggestion, verdict } = this.sideLine.value.state.value;
    return { ...state, view, feed, mover, suggestion, verdict };
  }

  private stateAt(step: number): TableState {
    const { game, match, names } = this;
    const plies = match.plies.slice(0, step);
    const sofar =
      step === this.last ? match : { ...match, plies, state: at(this.positions, step), ending: null };
    const clock = readClock(sofar, match.turnStartedAt);
    return {
      phase: 'replay',
      options: match.options,
      view: viewOf(game, sofar.state, this.seat.value),
      feed: plies.map(({ event }) => event),
      moves: [],
      seats: [this.seat.value],
      mover: null,
      names,
      computers: match.computers,
      left: match.departures.filter(({ afterMove }) => afterMove <= step).map(({ seat }) => seat),
      clock: clock && { left: clock.left, running: null, sinceRead: () => 0 },
      offers: NO_OFFER_STATES,
      messages: [],
      delay: null,
    };
  }
}
