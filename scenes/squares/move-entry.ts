import { isSameMove } from '../../engine/turns/step.js';
import type { Side } from '../../engine/turns/two-seats.js';
import type { BoardFrame, TwoSeatTypes } from '../turns/board-scene.js';
import { drop, laterSquares, nextSquares, startsWith, touch, type Touch } from './entry.js';
import type { SquaresGame } from './game.js';
import type { Mark, MarkName } from './marks.js';
import { carried } from './motion.js';
import { premoverOf, premovesIn } from './premoves.js';
import type { Placement, Route, Square } from './squares.js';

export const marked = (squares: Iterable<Square>, mark: MarkName): Mark[] =>
  [...squares].map((square) => ({ square, mark }));

/** The move that is being entered, square by square, on a player's turn or ahead of it. It draws nothing. */
export class MoveEntry<Game extends TwoSeatTypes> {
  route: Route = [];
  /** `choosing` has the picker open, `queued` waits for the turn, and `sent` for the table's answer. */
  phase: 'entering' | 'choosing' | 'queued' | 'sent' = 'entering';
  private queued: Game['move'] | undefined;
  private foreseen: { readonly view: Game['view']; readonly moves: Game['move'][] } | undefined;

  constructor(
    private readonly rules: Omit<SquaresGame<Game>, 'art'>,
    private readonly frame: () => BoardFrame<Game>,
  ) {}

  /** Whose move can be entered. */
  get seat(): Side | null {
    return this.frame().mover ?? premoverOf(this.frame());
  }

  /** It is not yet that seat's turn. */
  get isEarly(): boolean {
    return this.frame().mover === null && this.seat !== null;
  }

  /** The pieces that can be picked up. Ahead of the turn that is all, since working it out waits for a touch. */
  get movable(): Set<Square> {
    if (this.phase !== 'queued' && (this.phase !== 'entering' || this.route.length > 1)) return new Set();
    if (!this.isEarly) return nextSquares(this.routes(), []);
    const pieces = [...this.rules.placement(this.frame().view)];
    return new Set(pieces.flatMap(([square, { seat }]) => (seat === this.seat ? [square] : [])));
  }

  /** Where the picked piece can go. */
  get landings(): Set<Square> {
    return this.route.length > 0 ? nextSquares(this.routes(), this.route) : new Set();
  }

  /** The position as it is drawn. A queued move has not happened. */
  get placement(): Placement {
    return carried(this.rules.placement(this.frame().view), this.phase === 'queued' ? [] : this.route);
  }

  /** The moves that begin with what has been entered. */
  get candidates(): Game['move'][] {
    return this.moves().filter((move) => startsWith(this.rules.routeOf(move), this.route));
  }

  get marks(): Mark[] {
    const { route, phase, landings, placement, isEarly } = this;
    const later = landings.size > 0 ? [...laterSquares(this.routes(), route)] : [];
    return [
      ...marked(new Set(route), phase === 'sent' ? 'last' : isEarly ? 'queued' : 'picked'),
      ...this.rules.accents(this.frame(), isEarly ? [] : route),
      ...marked(
        later.filter((square) => !landings.has(square)),
        'later',
      ),
      ...[...landings].map((square): Mark => ({ square, mark: placement.has(square) ? 'take' : 'step' })),
    ];
  }

  /** What a tap on a square would do, or the drop of the picked piece on it. */
  outcomeOf(touched: Square, isDrop: boolean): Touch {
    const { view } = this.frame();
    const [origin] = this.route;
    const meant = origin ? (this.rules.landingFor?.(view, origin, touched) ?? touched) : touched;
    if (isDrop) return drop(this.routes(), this.route, meant);
    const square = this.landings.has(meant) ? meant : touched;
    return touch(
      this.routes(),
      this.route,
      square,
      this.rules.placement(view).get(square)?.seat === this.seat,
    );
  }

  queue(move: Game['move']): void {
    this.phase = 'queued';
    this.queued = move;
  }

  /** The turn has come. What was entered ahead of it stays if it is legal, and is given back if it is a whole move. */
  takeTurn(): Game['move'] | undefined {
    const { candidates, phase, queued, route } = this;
    const whole = candidates.find((move) =>
      phase === 'queued'
        ? isSameMove(move, queued)
        : phase === 'entering' && this.rules.routeOf(move).length === route.length,
    );
    if (whole || phase === 'queued' || candidates.length === 0) this.clear();
    return whole;
  }

  clear(): void {
    this.route = [];
    this.phase = 'entering';
  }

  private moves(): readonly Game['move'][] {
    const { view, legalMoves } = this.frame();
    if (!this.isEarly) return legalMoves;
    if (this.foreseen?.view !== view)
      this.foreseen = { view, moves: premovesIn(this.rules.definition, view) };
    return this.foreseen.moves;
  }

  private routes(): Route[] {
    return this.phase === 'entering' ? this.moves().map((move) => this.rules.routeOf(move)) : [];
  }
}
