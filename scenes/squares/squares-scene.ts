import { at } from '../../engine/core/lists.js';
import { isSameMove } from '../../engine/turns/step.js';
import { otherSide, type Side } from '../../engine/turns/two-seats.js';
import { centreOf, type Rect } from '../stage/geometry.js';
import type { Pen } from '../stage/painting.js';
import type { Control, StageServices } from '../stage/services.js';
import { FINGER, type Drag, type Means, type Target } from '../stage/targets.js';
import { BoardScene, type BoardFrame, type TwoSeatTypes } from '../turns/board-scene.js';
import { Drawings } from '../turns/drawings.js';
import { paintArrow, suggestedLabel } from '../turns/suggestion.js';
import { Display } from './display.js';
import { startsWith, type Touch } from './entry.js';
import type { SquaresGame } from './game.js';
import { fitGrid, rectOf } from './grid.js';
import type { Mark } from './marks.js';
import { marked, MoveEntry } from './move-entry.js';
import { Overlays } from './overlays.js';
import { choiceRects } from './picker.js';
import { PiecePictures } from './piece-pictures.js';
import { premoverOf } from './premoves.js';
import { squareTargets } from './square-targets.js';
import { samePlacement, type Piece, type Route, type Square } from './squares.js';
import { facingOf, themeOf } from './themes.js';

interface Choice<Move> {
  readonly id: string;
  readonly piece: Piece;
  readonly move: Move;
  readonly rect: Rect;
}

const CANCEL = 'choice-cancel';

/** A piece in the hand is larger under a finger, which would otherwise hide it. */
const LIFTED = { mouse: 1.12, touch: 1.6, cursor: 1 };

/** The 8×8 board of chess and checkers. A move is entered square by square, by taps, drags or the cursor. */
export class SquaresScene<Game extends TwoSeatTypes> extends BoardScene<Game> {
  private readonly pictures: PiecePictures;
  private readonly entry: MoveEntry<Game>;
  private readonly drawings = new Drawings();
  private laidOut: { readonly display: Display; readonly overlays: Overlays } | undefined;
  private facing: Side = 0;
  private held: { readonly square: Square; readonly over: Square | undefined } | undefined;
  /** The last square of a move that waits for a second tap there. */
  private aimed: Square | undefined;
  /** The right button is down to drop a pick, and draws nothing. */
  private isDropping = false;

  constructor(
    services: StageServices,
    private readonly rules: SquaresGame<Game>,
  ) {
    super(services);
    this.pictures = new PiecePictures(rules.art);
    this.entry = new MoveEntry(rules, () => this.frame);
  }

  override prepare(): Promise<unknown> {
    return this.pictures.load();
  }

  override targets(): readonly Target[] {
    const { entry, rules } = this;
    const { t } = this.services;
    const last = entry.route.at(-1);
    if (entry.phase !== 'choosing' || !last) {
      const nameOf = (piece: Piece) => rules.pieceName(piece, t);
      return squareTargets(entry, this.suggestedRoute(), { t, nameOf, rectOf: this.rectOf });
    }
    const choices = this.choices().map(({ id, rect, piece, move }) => {
      const name = rules.pieceName(piece, t);
      const label =
        isSameMove(move, this.frame.suggestion) && !this.frame.suggestsPiece ? suggestedLabel(name, t) : name;
      return { id, rect, label, enabled: true };
    });
    return [...choices, { id: CANCEL, rect: this.rectOf(last), label: t('common:cancel'), enabled: true }];
  }

  override onActivate({ id }: Target, means: Means): void {
    const choice = this.choices().find((candidate) => candidate.id === id);
    if (choice) this.commit(choice.move);
    else if (id === CANCEL) this.dropPick();
    else this.touch(id, means);
  }

  override onRefuse({ id }: Target, means: Means): void {
    this.touch(id, means);
  }

  override onBackdrop(): void {
    this.dropPick();
  }

  override onControl({ action, phase }: Control): boolean {
    return action === 'back' && phase === 'press' && this.dropPick();
  }

  override onDrag({ phase, target, point, over, means }: Drag): void {
    const { entry } = this;
    const { display } = this.parts;
    if (phase === 'start') {
      if (entry.phase === 'queued' || target.id !== entry.route.at(-1)) this.touch(target.id, means);
      if (target.id === entry.route.at(-1)) this.held = { square: target.id, over: undefined };
      this.aimed = undefined;
      this.present();
      display.settle();
    }
    if (!this.held) return;
    const { square } = this.held;
    if (phase === 'drop' || phase === 'cancel') {
      this.held = undefined;
      if (phase === 'cancel') this.dropPick();
      else if (over && over.id !== square) this.follow(entry.outcomeOf(over.id, true));
      else this.present();
      return;
    }
    display.lift(square, point, LIFTED[means]);
    if (this.held.over !== over?.id) {
      this.held = { square, over: over?.id };
      display.mark(this.marks());
    }
    this.redraw();
  }

  override onRightDrag(drag: Drag): void {
    if (drag.phase === 'start') this.isDropping = this.dropPick();
    if (this.isDropping) return;
    this.drawings.follow(drag);
    this.showArrows();
  }

  protected override layout(): void {
    const easel = this.lendTools();
    const [grid, theme] = [fitGrid(this.screen, this.screen.pixelRatio), themeOf(this.frame)];
    this.facing = facingOf(this.frame, this.facing);
    const display = new Display(easel, grid, theme, this.pictures.of, this.wantedNear());
    this.laidOut = { display, overlays: new Overlays(easel, display, theme) };
    this.held = undefined;
    display.set(this.entry.placement);
    display.mark(this.marks());
    this.showOverlays();
  }

  protected override advance(previous: BoardFrame<Game>): void {
    const { frame, rules, entry } = this;
    const hasMoved =
      frame.feed.length !== previous.feed.length ||
      !samePlacement(rules.placement(frame.view), rules.placement(previous.view));
    const [wasSent, entered] = [entry.phase === 'sent', entry.route];
    const hasTurnCome = premoverOf(previous) !== null && frame.mover !== null && this.justPlayed(previous);
    const premove = hasTurnCome && !wasSent ? entry.takeTurn() : undefined;
    const isStale = hasMoved ? !hasTurnCome || wasSent : entry.seat === null && !wasSent;
    if (isStale) entry.clear();
    if (entry.route !== entered) this.held = undefined;
    if (entry.route !== entered || hasMoved) this.aimed = undefined;
    if (hasMoved) this.drawings.clear();
    const facing = facingOf(frame, this.facing);
    const hasChanged =
      hasMoved ||
      frame.mover !== previous.mover ||
      facing !== this.facing ||
      frame.flipped !== previous.flipped ||
      frame.suggestion !== previous.suggestion ||
      frame.suggestsPiece !== previous.suggestsPiece ||
      frame.verdict !== previous.verdict ||
      entry.route.length !== entered.length;
    this.facing = facing;
    // A move entered here has already travelled its route.
    const route = this.justPlayed(previous) && !wasSent ? this.lastRoute() : undefined;
    if (themeOf(frame) !== themeOf(previous)) this.relayout();
    else if (hasChanged) this.parts.display.whenStill(() => this.present(route));
    if (premove) void this.play(premove);
  }

  private get parts() {
    if (!this.laidOut) throw new Error('The board has not been laid out.');
    return this.laidOut;
  }

  private readonly rectOf = (square: Square): Rect =>
    rectOf(this.parts.display.grid, square, this.parts.display.near);

  private wantedNear(): Side {
    return this.frame.flipped ? otherSide(this.facing) : this.facing;
  }

  private lastRoute(): Route | undefined {
    const move = this.rules.lastMove(this.frame.view);
    return move && this.rules.routeOf(move);
  }

  private marks(): Mark[] {
    const { entry } = this;
    const isUnderWay = entry.route.length > 1 && entry.phase !== 'queued';
    const over = this.aimed ?? this.held?.over;
    const { verdict, suggestsPiece } = this.frame;
    return [
      ...marked(new Set(isUnderWay ? [] : this.lastRoute()), 'last'),
      ...entry.marks,
      ...marked(over ? [over] : [], 'over'),
      ...marked(suggestsPiece && !isUnderWay ? this.suggestedRoute() : [], 'spark'),
      ...(verdict ? marked(this.lastRoute()?.slice(-1) ?? [], verdict) : []),
    ];
  }

  private choices(): Choice<Game['move']>[] {
    const { seat, route, phase } = this.entry;
    const square = route.at(-1);
    if (phase !== 'choosing' || seat === null || !square) return [];
    const moves = this.entry.candidates;
    const rects = choiceRects(this.parts.display.grid, this.rectOf(square), moves.length);
    return moves.map((move, index) => {
      const kind = this.rules.choiceOf?.(move) ?? '';
      return { id: `choice-${kind}`, piece: { seat, kind }, move, rect: at(rects, index) };
    });
  }

  /** The suggested move's squares, while the move being entered could still become it. */
  private suggestedRoute(): Route {
    const { suggestion, suggestsPiece } = this.frame;
    const { route: entered, phase } = this.entry;
    const route = suggestion && phase === 'entering' ? this.rules.routeOf(suggestion) : [];
    if (entered.length > 1 && !startsWith(route, entered)) return [];
    return suggestsPiece ? route.slice(0, 1) : route;
  }

  private showArrows(): void {
    const { display, overlays } = this.parts;
    const centre = (square: Square) => centreOf(rectOf(display.grid, square, this.wantedNear()));
    const suggested = this.suggestedRoute().slice(Math.max(0, this.entry.route.length - 1));
    const paint = (pen: Pen) => {
      this.drawings.paint(pen, centre, display.grid.cell);
      if (suggested.length > 1) paintArrow(pen, suggested.map(centre), display.grid.cell);
    };
    overlays.showArrows(suggested.length > 1 || this.drawings.all.length > 0 ? paint : null);
    this.redraw();
  }

  private showOverlays(): void {
    const { aimed, entry } = this;
    const { overlays } = this.parts;
    const last = entry.route.at(-1);
    const beside = last ? this.rectOf(last) : undefined;
    const piece = last ? entry.placement.get(last) : undefined;
    const prompt = this.services.t('squares:tapAgain');
    overlays.showPicker(beside, this.choices());
    overlays.showAim(
      aimed && beside && piece
        ? { piece, from: centreOf(beside), to: centreOf(this.rectOf(aimed)), prompt }
        : null,
    );
    this.showArrows();
  }

  /** Brings the display up to date: first the pieces, then, if it is due, the turn of the board. */
  private present(route?: Route): void {
    const { display } = this.parts;
    display.settle();
    if (!this.held) display.letGo();
    display.mark(this.marks());
    this.showOverlays();
    const { placement } = this.entry;
    display.slideTo(placement, route, () => {
      // If the game has moved on meanwhile, the slide that shows it will turn the board.
      if (display.near === this.wantedNear() || !samePlacement(placement, this.entry.placement)) return;
      display.turnTo(this.wantedNear(), this.marks());
      this.showOverlays();
      this.changed();
    });
    this.changed();
  }

  /** Where squares are smaller than a finger, a move is played by the second tap on its last square. */
  private touch(square: Square, means: Means): void {
    const { entry, services } = this;
    if (this.drawings.clear()) this.showArrows();
    if (entry.phase === 'queued') entry.clear();
    if (entry.seat === null || entry.phase !== 'entering') return;
    const outcome = entry.outcomeOf(square, false);
    const isFiddly = means === 'touch' && this.parts.display.grid.cell < FINGER && !this.frame.confirms;
    if (!isFiddly || outcome.kind !== 'complete' || outcome.route.at(-1) === this.aimed)
      return this.follow(outcome);
    this.aimed = outcome.route.at(-1);
    services.sound('table.select');
    services.announce(services.t('squares:tapAgain'));
    this.present();
  }

  private follow(outcome: Touch): void {
    const { entry } = this;
    this.aimed = undefined;
    entry.route = outcome.kind === 'drop' ? [] : outcome.route;
    if (outcome.kind === 'complete') return this.complete();
    if (outcome.kind === 'extend')
      this.services.sound(entry.route.length > 1 ? 'squares.move' : 'table.select');
    if (outcome.kind === 'refuse' && !entry.isEarly) this.refuse(outcome.attempt);
    this.present();
  }

  private refuse(attempt: Route): void {
    const why = this.rules.whyNot(this.frame, attempt, this.services.t);
    if (why === null) return;
    this.services.sound('table.refuse');
    this.services.notify(why);
  }

  private complete(): void {
    const { candidates } = this.entry;
    if (candidates.length === 1) return this.commit(at(candidates, 0));
    this.entry.phase = 'choosing';
    this.present();
    this.services.announce(this.services.t('squares:choose'));
    this.moveCursor(at(this.choices(), 0).id);
  }

  /** Plays the move that has been entered, or keeps it until the turn comes. */
  private commit(move: Game['move']): void {
    const { entry, services } = this;
    const { route, isEarly } = entry;
    if (isEarly) entry.queue(move);
    else entry.phase = 'sent';
    this.present();
    this.moveCursor(at(route, route.length - 1));
    if (isEarly) {
      services.sound('table.select');
      return services.announce(services.t('squares:queued', { route: route.join(', ') }));
    }
    void this.play(move).then((taken) => {
      if (taken || entry.route !== route) return;
      entry.clear();
      if (this.isOnStage) this.present();
    });
  }

  /** Whether there was a pick to drop. */
  private dropPick(): boolean {
    const [origin] = this.entry.route;
    if (!origin || this.entry.phase === 'sent') return false;
    this.entry.clear();
    this.held = this.aimed = undefined;
    this.present();
    this.moveCursor(origin);
    return true;
  }
}
