import { at } from '../../engine/core/lists.js';
import { turnOf } from '../../engine/turns/contract.js';
import { otherSide, type Side } from '../../engine/turns/two-seats.js';
import { centreOf, type Rect } from '../stage/geometry.js';
import { loadPicture } from '../stage/painting.js';
import type { Control, StageServices } from '../stage/services.js';
import type { Sheet } from '../stage/stage-scene.js';
import { FINGER, type Drag, type Means, type Target } from '../stage/targets.js';
import { BoardScene, type BoardFrame, type TwoSeatTypes } from '../turns/board-scene.js';
import { paintArrow, suggestedLabel } from '../turns/suggestion.js';
import { Display } from './display.js';
import { DEPTH, type Image } from './easel.js';
import { laterSquares, nextSquares, startsWith, touch } from './entry.js';
import { pictureOf, type SquaresGame } from './game.js';
import { fitGrid, rectOf } from './grid.js';
import type { Mark, MarkName } from './marks.js';
import { carried } from './motion.js';
import { choiceRects, paintPicker } from './picker.js';
import { samePlacement, SQUARES, type Piece, type Placement, type Route, type Square } from './squares.js';
import { facingOf, themeOf } from './themes.js';

interface Choice<Move> {
  readonly id: string;
  readonly piece: Piece;
  readonly move: Move;
  readonly rect: Rect;
}

const CANCEL = 'choice-cancel';

/** A piece in the hand is larger under a finger, which would otherwise hide it. */
const LIFTED = { mouse: 1.12, touch: 1.6, cursor: 1, aimed: 1.35 };

/** The 8×8 board of chess and checkers. A move is entered square by square, by taps, drags or the cursor. */
export class SquaresScene<Game extends TwoSeatTypes> extends BoardScene<Game> {
  private readonly pictures = new Map<string, HTMLImageElement>();
  private laidOut: Display | undefined;
  private tray: Sheet | undefined;
  private arrow: Sheet | undefined;
  private trayPieces: Image[] = [];
  private facing: Side = 0;
  private entered: Route = [];
  /** `choosing` has the picker open; `sent` keeps the piece where it was put until the table answers. */
  private phase: 'entering' | 'choosing' | 'sent' = 'entering';
  private held: { readonly square: Square; readonly over: Square | undefined } | undefined;

  constructor(
    services: StageServices,
    private readonly rules: SquaresGame<Game>,
  ) {
    super(services);
  }

  override prepare(): Promise<unknown> {
    const urls = this.rules.art.flatMap((kinds) => Object.values(kinds));
    return Promise.all(urls.map(async (url) => this.pictures.set(url, await loadPicture(url))));
  }

  override targets(): readonly Target[] {
    const { t } = this.services;
    if (this.phase === 'choosing') {
      const wanted = JSON.stringify(this.frame.suggestion);
      const choices = this.choices().map(({ id, rect, piece, move }) => {
        const name = this.rules.pieceName(piece, t);
        return {
          id,
          rect,
          label: JSON.stringify(move) === wanted ? suggestedLabel(name, t) : name,
          enabled: true,
        };
      });
      const rect = this.rectOf(at(this.entered, this.entered.length - 1));
      return [...choices, { id: CANCEL, rect, label: t('common:cancel'), enabled: true }];
    }
    const placement = this.placement();
    const next = nextSquares(this.routes(), this.entered);
    const movable = this.entered.length > 1 ? new Set() : nextSquares(this.routes(), []);
    const [origin, ...landings] = this.suggestedRoute();
    return SQUARES.map((square): Target => {
      const piece = placement.get(square);
      const selected = this.phase === 'entering' && square === this.entered.at(-1);
      const isDraggable = selected || movable.has(square);
      const what = piece ? this.rules.pieceName(piece, t) : t('squares:empty');
      const wording = next.has(square) && this.entered.length ? 'destination' : 'square';
      const plain = t(`squares:${wording}`, { square, what });
      const label = landings.includes(square) ? suggestedLabel(plain, t) : plain;
      return {
        id: square,
        rect: this.rectOf(square),
        label:
          square === origin ? t('table:suggestion.from', { label: plain, to: landings.join(', ') }) : label,
        suggested: square === origin,
        enabled: isDraggable || next.has(square),
        ...(isDraggable && { gesture: 'drag', selected }),
      };
    });
  }

  override onActivate({ id }: Target, means: Means): void {
    const choice = this.choices().find((candidate) => candidate.id === id);
    if (choice) this.send(choice.move);
    else if (id === CANCEL) this.dropPick();
    else if (means === 'touch' && this.needsAim(id)) this.aim(id);
    else this.touch(id);
  }

  override onRefuse({ id }: Target): void {
    this.touch(id);
  }

  override onBackdrop(): void {
    this.dropPick();
  }

  override onControl({ action, phase }: Control): boolean {
    return action === 'back' && phase === 'press' && this.dropPick();
  }

  override onDrag({ phase, target, point, over, means }: Drag): void {
    if (phase === 'start') {
      if (target.id !== this.entered.at(-1)) this.touch(target.id);
      this.display.settle();
      if (target.id === this.entered.at(-1)) this.held = { square: target.id, over: undefined };
    }
    if (!this.held) return;
    const { square } = this.held;
    if (phase === 'drop' || phase === 'cancel') {
      this.held = undefined;
      const landing = phase === 'drop' && over?.id !== square ? over?.id : undefined;
      if (landing) this.touch(landing);
      else this.present();
      return;
    }
    this.display.lift(square, point, LIFTED[means]);
    if (this.held.over !== over?.id) {
      this.held = { square, over: over?.id };
      this.display.mark(this.marks());
    }
    this.redraw();
  }

  protected override layout(): void {
    const easel = {
      restScale: this.restScale,
      stamp: this.stamp.bind(this),
      animate: this.animate.bind(this),
    };
    const grid = fitGrid(this.screen, this.screen.pixelRatio);
    this.facing = facingOf(this.frame, this.facing);
    this.laidOut = new Display(easel, grid, themeOf(this.frame), this.pictureOf, this.wantedNear());
    this.tray = this.arrow = this.held = undefined;
    this.trayPieces = [];
    this.display.set(this.placement());
    this.display.mark(this.marks());
    this.showPicker();
    this.showSuggestion();
  }

  protected override advance(previous: BoardFrame<Game>): void {
    const { frame, rules } = this;
    const hasMoved =
      frame.feed.length !== previous.feed.length ||
      !samePlacement(rules.placement(frame.view), rules.placement(previous.view));
    const wasSent = this.phase === 'sent';
    const isStale = hasMoved || turnOf(frame.view) === null || (frame.mover === null && !wasSent);
    const facing = facingOf(frame, this.facing);
    const hasChanged =
      hasMoved ||
      frame.mover !== previous.mover ||
      facing !== this.facing ||
      frame.flipped !== previous.flipped ||
      frame.suggestion !== previous.suggestion ||
      (isStale && this.entered.length > 0);
    this.facing = facing;
    if (isStale) this.clearEntry();
    // A move entered here has already travelled its route.
    const route = this.justPlayed(previous) && !wasSent ? this.lastRoute() : undefined;
    if (themeOf(frame) !== themeOf(previous)) this.relayout();
    else if (hasChanged) this.display.whenStill(() => this.present(route));
  }

  private get display(): Display {
    if (!this.laidOut) throw new Error('The board has not been laid out.');
    return this.laidOut;
  }

  private readonly pictureOf = (piece: Piece): HTMLImageElement => {
    const picture = this.pictures.get(pictureOf(this.rules.art, piece));
    if (!picture) throw new Error('The pieces have not been loaded.');
    return picture;
  };

  private wantedNear(): Side {
    return this.frame.flipped ? otherSide(this.facing) : this.facing;
  }

  private rectOf(square: Square): Rect {
    return rectOf(this.display.grid, square, this.display.near);
  }

  private routes(): Route[] {
    return this.phase === 'entering' ? this.frame.legalMoves.map((move) => this.rules.routeOf(move)) : [];
  }

  private lastRoute(): Route | undefined {
    const move = this.rules.lastMove(this.frame.view);
    return move && this.rules.routeOf(move);
  }

  private placement(): Placement {
    return carried(this.rules.placement(this.frame.view), this.entered);
  }

  private movesEntered(): Game['move'][] {
    return this.frame.legalMoves.filter((move) => startsWith(this.rules.routeOf(move), this.entered));
  }

  private marks(): Mark[] {
    const { entered } = this;
    const all = (squares: Iterable<Square>, mark: MarkName) =>
      [...squares].map((square) => ({ square, mark }));
    const placement = this.placement();
    const routes = entered.length ? this.routes() : [];
    const next = [...nextSquares(routes, entered)];
    const later = [...laterSquares(routes, entered)].filter((square) => !next.includes(square));
    return [
      ...all(new Set(entered.length > 1 ? [] : this.lastRoute()), 'last'),
      ...all(new Set(entered), this.phase === 'sent' ? 'last' : 'picked'),
      ...this.rules.accents(this.frame, entered),
      ...all(later, 'later'),
      ...next.map((square): Mark => ({ square, mark: placement.has(square) ? 'take' : 'step' })),
      ...all(this.held?.over ? [this.held.over] : [], 'over'),
    ];
  }

  private choices(): Choice<Game['move']>[] {
    const { mover } = this.frame;
    const square = this.entered.at(-1);
    if (this.phase !== 'choosing' || mover === null || !square) return [];
    const moves = this.movesEntered();
    const rects = choiceRects(this.display.grid, this.rectOf(square), moves.length);
    return moves.map((move, index) => {
      const kind = this.rules.choiceOf?.(move) ?? '';
      return { id: `choice-${kind}`, piece: { seat: mover, kind }, move, rect: at(rects, index) };
    });
  }

  private showPicker(): void {
    for (const image of this.trayPieces) image.destroy();
    const choices = this.choices();
    const { grid } = this.display;
    this.trayPieces = choices.map(({ piece, rect }) => {
      const { x, y } = centreOf(rect);
      return this.display
        .addPiece(piece, rect.width * 0.88)
        .setPosition(x, y)
        .setDepth(DEPTH.picker + 1);
    });
    this.tray?.image.setVisible(false);
    const square = this.entered.at(-1);
    if (!square || !choices.length) return;
    const rects = choices.map(({ rect }) => rect);
    this.tray ??= this.sheet(grid.field);
    this.tray.image.setDepth(DEPTH.picker).setVisible(true);
    this.tray.repaint((pen) => paintPicker(pen, grid, themeOf(this.frame), this.rectOf(square), rects));
  }

  /** The suggested move's squares, while the move being entered could still become it. */
  private suggestedRoute(): Route {
    const { suggestion } = this.frame;
    const route = suggestion && this.phase === 'entering' ? this.rules.routeOf(suggestion) : [];
    return this.entered.length > 1 && !startsWith(route, this.entered) ? [] : route;
  }

  private showSuggestion(): void {
    const route = this.suggestedRoute().slice(Math.max(0, this.entered.length - 1));
    this.arrow?.image.setVisible(false);
    if (route.length < 2) return;
    const { field, cell } = this.display.grid;
    const stops = route.map((square) => centreOf(rectOf(this.display.grid, square, this.wantedNear())));
    this.arrow ??= this.sheet(field);
    this.arrow.image.setDepth(DEPTH.overPiece).setVisible(true);
    this.arrow.repaint((pen) => paintArrow(pen, stops, cell));
  }

  /** Brings the display up to date: first the pieces, then, if it is due, the turn of the board. */
  private present(route?: Route): void {
    const { display } = this;
    display.settle();
    this.held = undefined;
    display.mark(this.marks());
    this.showPicker();
    this.showSuggestion();
    const placement = this.placement();
    display.slideTo(placement, route, () => {
      // If the game has moved on meanwhile, the slide that shows it will turn the board.
      if (display.near === this.wantedNear() || !samePlacement(placement, this.placement())) return;
      display.turnTo(this.wantedNear(), this.marks());
      this.showPicker();
      this.changed();
    });
    this.changed();
  }

  /** Where squares are smaller than a finger, a move is played by the second tap on its last square. */
  private needsAim(square: Square): boolean {
    if (this.display.grid.cell >= FINGER || this.held?.over === square) return false;
    return touch(this.routes(), this.entered, square, false).kind === 'complete';
  }

  private aim(over: Square): void {
    const square = this.entered.at(-1);
    if (!square) return;
    this.display.settle();
    this.held = { square, over };
    this.display.lift(square, centreOf(this.rectOf(over)), LIFTED.aimed);
    this.display.mark(this.marks());
    this.services.sound('table.select');
    this.redraw();
  }

  private touch(square: Square): void {
    const { mover, view } = this.frame;
    if (mover === null || this.phase !== 'entering') return;
    const isOwn = this.rules.placement(view).get(square)?.seat === mover;
    const result = touch(this.routes(), this.entered, square, isOwn);
    this.entered = result.kind === 'drop' ? [] : result.route;
    if (result.kind === 'complete') return this.complete();
    if (result.kind === 'extend')
      this.services.sound(this.entered.length > 1 ? 'squares.move' : 'table.select');
    if (result.kind === 'refuse') this.refuse(result.attempt);
    this.present();
  }

  private refuse(attempt: Route): void {
    const why = this.rules.whyNot(this.frame, attempt, this.services.t);
    if (why === null) return;
    this.services.sound('table.refuse');
    this.services.notify(why);
  }

  private complete(): void {
    const moves = this.movesEntered();
    if (moves.length === 1) return this.send(at(moves, 0));
    this.phase = 'choosing';
    this.present();
    this.services.announce(this.services.t('squares:choose'));
    this.moveCursor(at(this.choices(), 0).id);
  }

  private send(move: Game['move']): void {
    const route = this.entered;
    this.phase = 'sent';
    this.present();
    this.moveCursor(at(route, route.length - 1));
    void this.play(move).then((taken) => {
      if (taken || this.entered !== route) return;
      this.clearEntry();
      if (this.isOnStage) this.present();
    });
  }

  /** Whether there was a pick to drop. */
  private dropPick(): boolean {
    const [origin] = this.entered;
    if (!origin || this.phase === 'sent') return false;
    this.clearEntry();
    this.present();
    this.moveCursor(origin);
    return true;
  }

  private clearEntry(): void {
    this.entered = [];
    this.phase = 'entering';
  }
}
