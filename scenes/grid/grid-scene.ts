import type Phaser from 'phaser';
import type { Side } from '../../engine/turns/two-seats.js';
import { paintButton, type ButtonColours } from '../stage/buttons.js';
import { centreOf, contains, type Point, type Rect } from '../stage/geometry.js';
import { clipTo, type Pen } from '../stage/painting.js';
import type { Control } from '../stage/services.js';
import type { Sheet } from '../stage/stage-scene.js';
import { FINGER, type Drag, type Means, type Pan, type Target } from '../stage/targets.js';
import { BoardScene, type BoardFrame, type TwoSeatTypes } from '../turns/board-scene.js';
import { Drawings } from '../turns/drawings.js';
import { paintBeacon } from '../turns/suggestion.js';
import { AimMarks, type AimColours } from './aim-marks.js';
import { CrossingTargets } from './crossing-targets.js';
import { layOutGrid, type GridLayout } from './layout.js';
import { crossingId, crossingOf } from './names.js';
import { PositionSheet, type Patches } from './position-sheet.js';
import { paintRulers } from './rulers.js';
import { areaOfTools, toolsAt, type Tool } from './tools.js';
import * as viewports from './viewport.js';
import type { Viewport } from './viewport.js';

export interface GridGame extends TwoSeatTypes {
  move: Point;
}

export interface GridColours extends AimColours {
  readonly ruler: string;
  readonly button: ButtonColours;
}

/** The move that is being drawn in, and how far along it is. */
export interface Arrival<Game extends TwoSeatTypes> {
  readonly before: Game['view'];
  readonly progress: number;
}

const ZOOM_STEP = 1.8;
const ARRIVAL_MS = 280;
const GHOST_ALPHA = 0.55;

/** A board whose pieces go on the crossings of a grid: zooming, panning, aiming and the rulers. */
export abstract class GridScene<Game extends GridGame> extends BoardScene<Game> {
  private plan: GridLayout | undefined;
  private view: Viewport | undefined;
  private position: PositionSheet | undefined;
  /** Over the position: the hint and the player's drawings. */
  private marks: Sheet | undefined;
  /** Made at the first aim, which a mouse or a gamepad never takes. */
  private aimMarks: AimMarks | undefined;
  /** The tools as they are with no aim. */
  private toolbar: Sheet | undefined;
  private toolbarFor: Viewport | undefined;
  private ghost: Phaser.GameObjects.Image | undefined;
  private arrival: Arrival<Game> | null = null;
  private skipArrival: (() => void) | undefined;
  private marksAreStale = false;
  /** Chosen by a finger, and waiting to be confirmed. */
  private aim: Point | null = null;
  /** Under the mouse or the cursor. */
  private pointed: Point | null = null;
  private listed: { view: Viewport; frame: BoardFrame<Game>; crossings: Target[] } | undefined;
  private readonly drawings = new Drawings();
  private readonly crossings = new CrossingTargets(this.services.t);

  protected abstract readonly colours: GridColours;
  protected abstract get lines(): number;
  protected abstract get lastMove(): Point | null;
  /** The key of the words for what is on a crossing; `null` for one that can be played. */
  protected abstract contentsAt(crossing: Point): string | null;
  /** The key of the words for why a taken crossing cannot be played. */
  protected abstract refusalAt(crossing: Point): string;
  protected abstract paintSurface(pen: Pen, surface: Rect): void;
  /** The lines and all that is on them. What lies outside the view's window may be left out. */
  protected abstract paintPosition(pen: Pen, view: Viewport, arrival: Arrival<Game> | null): void;
  protected abstract paintPiece(pen: Pen, seat: Side, at: Point, cell: number): void;
  /** Where the position looks otherwise than `before` did, or moves as it arrives. By default, anywhere. */
  protected changesSince?(before: Game['view']): Patches;

  protected layout(): void {
    const plan = (this.plan = layOutGrid(this.screen, this.lines));
    const kept = this.view?.lines === this.lines ? this.view : undefined;
    const view = kept ? viewports.reframe(kept, plan.window) : viewports.fitViewport(plan.window, this.lines);
    this.view = { ...view, turned: this.frame.flipped };
    this.arrival = null;
    this.ghost = undefined;
    this.sheet().repaint((pen) => this.paintSurface(pen, plan.surface));
    this.position = new PositionSheet(this.sheet(plan.surface), {
      position: (pen, shown) => this.paintPosition(pen, shown, this.arrival),
      border: (pen, shown) => paintRulers(pen, plan, shown, this.colours.ruler),
    });
    this.toolbar = plan.tools ? this.sheet(areaOfTools(plan.tools)) : undefined;
    this.marks = this.sheet();
    this.aimMarks = undefined;
    // The first aim would also pay for cold code, so one is painted unseen.
    if (this.screen.touch) this.showAim(view, viewports.crossingAt(view, centreOf(view.window)));
    this.marksAreStale = true;
  }

  protected advance(previous: BoardFrame<Game>): void {
    if (this.view?.lines !== this.lines || this.frame.flipped !== previous.flipped) return this.relayout();
    if (this.aim && !this.canPlay(this.aim)) this.aim = null;
    this.marksAreStale = true;
    const changes = this.changesSince?.(previous.view);
    this.position?.outdate(changes);
    const { suggestion, alwaysSuggests } = this.frame;
    if (suggestion && suggestion !== previous.suggestion && !alwaysSuggests)
      this.look(viewports.reveal(this.view, suggestion));
    if (previous.feed.length === this.frame.feed.length) return;
    this.drawings.clear();
    this.skipArrival?.();
    const { lastMove } = this;
    if (!lastMove || !this.justPlayed(previous)) return;
    if (!contains(this.view.window, viewports.placeOf(this.view, lastMove)))
      this.look(viewports.reveal(this.view, lastMove));
    this.skipArrival = this.animate({
      duration: ARRIVAL_MS,
      ease: 'Linear',
      step: (progress) => {
        this.arrival = progress < 1 ? { before: previous.view, progress } : null;
        this.position?.outdate(changes);
        if (this.aim) this.marksAreStale = true;
      },
    });
  }

  /** Painting waits for the frame, so that a burst of pointer events costs one painting. */
  override update(): void {
    const { view } = this;
    if (!view) return;
    this.position?.refresh(view);
    if (this.marksAreStale) this.refreshMarks(view);
    this.marksAreStale = false;
    this.placeGhost(view);
  }

  targets(): readonly Target[] {
    const { view, lastMove } = this;
    if (!view) return [];
    const { frame } = this;
    if (this.listed?.view !== view || this.listed.frame !== frame) {
      const contentsAt = (crossing: Point) => this.contentsAt(crossing);
      const board = { contentsAt, lastMove, suggestion: frame.suggestion, isOpen: frame.mover !== null };
      this.listed = { view, frame, crossings: this.crossings.list(view, board) };
    }
    return this.listed.crossings.concat(this.tools(view));
  }

  override onActivate({ id }: Target, means: Means): void {
    const crossing = crossingOf(id);
    if (!this.view) return;
    if (!crossing) {
      if (id !== 'place') this.stepZoom(id === 'zoom-in' ? ZOOM_STEP : 1 / ZOOM_STEP);
      else if (this.aim) this.place(this.aim);
    } else if (means === 'touch' && this.view.cell < FINGER && !(this.aim && crossingId(this.aim) === id)) {
      this.setAim(crossing);
    } else {
      this.place(crossing);
    }
  }

  override onRefuse({ id }: Target): void {
    const crossing = crossingOf(id);
    if (!crossing || this.rubOut() || this.frame.mover === null) return;
    this.services.sound('table.refuse');
    this.services.notify(this.services.t(this.refusalAt(crossing)));
  }

  override onBackdrop(): void {
    this.rubOut();
    this.setAim(null);
  }

  override onRightDrag(drag: Drag): void {
    this.drawings.follow(drag);
    this.marksAreStale = true;
    this.redraw();
  }

  override onPoint(target: Target | null, means: Means): void {
    this.pointed = target && crossingOf(target.id);
    if (means === 'cursor' && this.pointed && this.view) this.look(viewports.reveal(this.view, this.pointed));
    this.redraw();
  }

  override onPan({ point, by, means }: Pan): void {
    const { view } = this;
    if (!view) return;
    if (viewports.isZoomed(view)) return this.look(viewports.pan(view, by));
    // With nothing to pan, a sliding finger fine-tunes the aim.
    const crossing = viewports.crossingAt(view, point);
    if (means === 'touch' && view.cell < FINGER && this.canPlay(crossing)) this.setAim(crossing);
  }

  override onZoom(factor: number, centre: Point, by: Point): void {
    if (this.view) this.look(viewports.zoom(viewports.pan(this.view, by), factor, centre));
  }

  override onControl({ action, code, phase, ctrl }: Control): boolean {
    if (phase !== 'press' || ctrl) return false;
    if (code === 'Equal') this.stepZoom(ZOOM_STEP);
    else if (code === 'Minus') this.stepZoom(1 / ZOOM_STEP);
    // One button goes round: in by steps, and then all the way out.
    else if (action === 'alt' && this.view && !this.frame.stepping)
      this.stepZoom(viewports.canZoomIn(this.view) ? ZOOM_STEP : 0);
    else if (action === 'back' && this.aim) this.setAim(null);
    else return false;
    return true;
  }

  private canPlay(crossing: Point): boolean {
    return this.frame.mover !== null && this.contentsAt(crossing) === null;
  }

  private place(crossing: Point): void {
    const wasAimed = this.aim !== null && crossingId(this.aim) === crossingId(crossing);
    // In this order, so that the targets are listed once, with the move.
    void this.play(crossing, wasAimed);
    this.setAim(null);
  }

  /** Whether there were drawings to rub out. */
  private rubOut(): boolean {
    this.marksAreStale = true;
    this.redraw();
    return this.drawings.clear();
  }

  private setAim(aim: Point | null): void {
    if (aim?.x === this.aim?.x && aim?.y === this.aim?.y) return;
    if (aim) this.services.sound('table.select');
    this.aim = aim;
    this.marksAreStale = true;
    this.changed();
  }

  private look(view: Viewport): void {
    const { cell, corner } = this.view ?? view;
    if (view.cell === cell && view.corner.x === corner.x && view.corner.y === corner.y) return;
    this.view = view;
    this.position?.outdate();
    this.marksAreStale = true;
    this.changed();
  }

  private stepZoom(factor: number): void {
    const { view } = this;
    if (!view) return;
    const subject = this.aim ?? this.pointed ?? (viewports.isZoomed(view) ? null : this.lastMove);
    const place = subject && viewports.placeOf(view, subject);
    this.look(
      viewports.zoom(view, factor, place && contains(view.window, place) ? place : centreOf(view.window)),
    );
  }

  private tools(view: Viewport, aim = this.aim): Tool[] {
    const tools = this.plan?.tools ? toolsAt(this.plan.tools, view, aim, this.services.t) : [];
    return tools.filter(({ id }) => id !== 'place' || !this.frame.stepping);
  }

  private refreshMarks(view: Viewport): void {
    const hasMarks = this.frame.suggestion !== undefined || this.drawings.all.length > 0;
    this.marks?.image.setVisible(hasMarks);
    if (hasMarks) this.marks?.repaint((pen) => this.paintMarks(pen, view));
    if (this.aim) this.showAim(view, this.aim);
    else this.aimMarks?.hide();
    if (this.toolbarFor === view) return;
    this.toolbarFor = view;
    this.toolbar?.repaint((pen) =>
      this.tools(view, null).forEach((tool) => paintButton(pen, tool, this.colours.button)),
    );
  }

  private showAim(view: Viewport, aim: Point): void {
    this.aimMarks ??= new AimMarks((area) => this.sheet(area), view, this.plan?.tools ?? null, {
      colours: this.colours,
      piece: (pen, at, cell) => this.frame.mover !== null && this.paintPiece(pen, this.frame.mover, at, cell),
      position: (pen, shown) => {
        this.paintPosition(pen, shown, this.arrival);
        this.paintHint(pen, shown);
      },
    });
    const button = this.tools(view, aim).find(({ id }) => id === 'place');
    this.aimMarks.show(view, aim, button);
  }

  private paintMarks(pen: Pen, view: Viewport): void {
    const centre = (id: string) => {
      const crossing = crossingOf(id);
      return crossing && viewports.placeOf(view, crossing);
    };
    clipTo(pen, view.window);
    this.drawings.paint(pen, centre, view.cell);
    this.paintHint(pen, view);
  }

  private paintHint(pen: Pen, view: Viewport): void {
    const { suggestion } = this.frame;
    if (suggestion) paintBeacon(pen, viewports.placeOf(view, suggestion), view.cell);
  }

  private placeGhost(view: Viewport): void {
    const { pointed } = this;
    const { mover } = this.frame;
    this.ghost?.destroy();
    this.ghost = undefined;
    if (!pointed || mover === null || !this.canPlay(pointed)) return;
    const { x, y } = viewports.placeOf(view, pointed);
    if (!contains(view.window, { x, y })) return;
    const cell = Math.round(view.cell);
    const paint = (pen: Pen) => this.paintPiece(pen, mover, { x: cell / 2, y: cell / 2 }, cell);
    this.ghost = this.stamp(`ghost-${mover}-${cell}`, { width: cell, height: cell }, paint)
      .setPosition(x, y)
      .setAlpha(GHOST_ALPHA);
  }
}
