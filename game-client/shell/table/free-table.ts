import { computed, signal, type Signal } from '@preact/signals';
import { at } from '../../../engine/core/lists.js';
import type { Seed } from '../../../engine/core/seed.js';
import { activeSeats, moverOf, viewOf } from '../../../engine/turns/contract.js';
import type { GameDefinition, Position, Seat } from '../../../engine/turns/contract.js';
import { SequenceError } from '../../../engine/turns/match.js';
import { isSameMove, playStep, type Step } from '../../../engine/turns/step.js';
import { UNATTENDED, type Table, type TableState } from './table.js';

export interface FreeStart {
  readonly id: string;
  readonly game: GameDefinition;
  /** As the rules parsed them. */
  readonly options: object;
  readonly names: readonly string[];
  /** The seat that the board faces. */
  readonly seat: Seat;
  /** The seats that may be moved from this screen. Without it, all. */
  readonly movers?: readonly Seat[];
  /** The position before the moves. Without it, the one that the options give. */
  readonly position?: Position;
  readonly moves?: readonly object[];
  readonly seed?: Seed;
  readonly alwaysSuggests?: boolean;
  /** Hears a legal move from the board before it is shown. What it throws refuses the move. */
  readonly onMove?: (step: Step, before: Position) => void;
}

const noGame = () => Promise.reject(new SequenceError('not-playing', 'No game is being played here.'));

/** A board on which moves are tried out: it has no clock and no opponent, and nothing is saved or recorded. */
export class FreeTable implements Table {
  readonly id: string;
  readonly game: GameDefinition;
  readonly asksConsent = false;
  readonly state = computed(() => this.describe());
  /** A move for the board to point out. Any change of position clears it. */
  readonly suggestion = signal<object | undefined>(undefined);
  /** While it is set, the board takes no move. */
  readonly isLocked = signal(false);
  readonly resign = noGame;
  readonly negotiate = noGame;

  private readonly first: Position;
  private readonly line: Signal<readonly Step[]> = signal([]);

  constructor(private readonly start: FreeStart) {
    this.id = start.id;
    this.game = start.game;
    this.first = start.position ?? start.game.createGame(start.options, start.seed ?? 0);
    this.show(start.moves ?? []);
  }

  /** The moves on the board, each with its event and the position after it. */
  get steps(): readonly Step[] {
    return this.line.value;
  }

  get position(): Position {
    return this.steps.at(-1)?.state ?? this.first;
  }

  play(move: object): Promise<void> {
    return new Promise((resolve) => {
      const { mover } = this.state.value;
      if (mover === null) throw new SequenceError('not-your-turn', 'No move can be made here now.');
      const before = this.steps;
      const step = this.stepAfter(before, move, mover);
      this.start.onMove?.(step, this.position);
      // The listener may have put a line on the board itself.
      if (this.steps === before) this.put([...before, step]);
      resolve();
    });
  }

  /** Puts the position after these moves on the board, whoever's they are. An illegal one changes nothing. */
  show(moves: readonly object[]): void {
    const shown = this.line.peek();
    const parting = moves.findIndex((move, ply) => !isSameMove(move, shown[ply]?.move));
    const steps = shown.slice(0, parting < 0 ? moves.length : parting);
    while (steps.length < moves.length) steps.push(this.stepAfter(steps, at(moves, steps.length)));
    if (parting >= 0 || steps.length < shown.length) this.put(steps);
  }

  private put(steps: readonly Step[]): void {
    this.suggestion.value = undefined;
    this.line.value = steps;
  }

  private stepAfter(steps: readonly Step[], move: object, seat?: Seat): Step {
    const before = steps.at(-1)?.state ?? this.first;
    const { seed = 0 } = this.start;
    return playStep(this.game, before, { seat: seat ?? moverOf(before), move, seed, ply: steps.length });
  }

  private describe(): TableState {
    const { options, names, seat, movers, alwaysSuggests } = this.start;
    const { position, steps } = this;
    const mover = activeSeats(position).find((active) => movers?.includes(active) ?? true);
    return {
      phase: 'free',
      options,
      view: viewOf(this.game, position, seat),
      feed: steps.map(({ event }) => event),
      moves: steps.map(({ move }) => move),
      seats: [seat],
      mover: this.isLocked.value ? null : (mover ?? null),
      names,
      ...UNATTENDED,
      suggestion: this.suggestion.value,
      alwaysSuggests,
    };
  }
}
