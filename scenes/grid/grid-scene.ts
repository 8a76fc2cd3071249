import type Phaser from 'phaser';
import type { Seat } from '../../engine/turns/contract.js';
import { paintButton, type ButtonColours, type ButtonFace } from '../stage/buttons.js';
import { centreOf, contains, rectAround, type Point, type Rect } from '../stage/geometry.js';
import type { Pen } from '../stage/painting.js';
import type { Control } from '../stage/services.js';
import type { Sheet } from '../stage/stage-scene.js';
import type { Means, Pan, Target } from '../stage/targets.js';
import { BoardScene, type BoardFrame, type GameTypes } from '../turns/board-scene.js';
import { paintBeacon, suggestedLabel } from '../turns/suggestion.js';
import { FINGER, layOutGrid, type GridLayout } from './layout.js';
import { clipTo, paintCrosshair, paintLoupe, paintRulers } from './marks.js';
import { crossingId, crossingName, crossingOf } from './names.js';
import * as viewports from './viewport.js';
import type { Viewport } from './viewport.js';

export interface GridGame extends GameTypes {
  move: Point;
}

export interface GridColours {
  /** Behind the loupe's picture. */
  readonly surface: string;
  readonly ruler: string;
  readonly aim: string;
  readonly button: ButtonColours;
  readonly confirm: ButtonColours;
}

/** The move that is being drawn in, and how far along it is. */
export interface Arrival<Game extends GameTypes> {
  readonly before: Game['view'];
  readonly progress: number;
}

type Tool = ButtonFace & { readonly id: 'zoom-in' | 'zoom-out' | 'place'; readonly label: string };

const ZOOM_STEP = 1.8;
const ARRIVAL_MS = 280;
const GHOST_ALPHA = 0.55;

/** A board whose pieces go on the crossings of a grid: zooming, panning, aiming and the rulers. */
export abstract class GridScene<Game extends GridGame> extends BoardScene<Game> {
  private plan: GridLayout | undefined;
  private view: Viewport | undefined;
  private ink: Sheet | undefined;
  private ghost: Phaser.GameObjects.Image | undefined;
  private arrival: Arrival<Game> | null = null;
  private skipArrival: (() => void) | undefined;
  private needsPaint = false;
  /** Chosen by a finger, and waiting to be confirmed. */
  private aim: Point | null = null;
  /** Under the mouse or the cursor. */
  private pointed: Point | null = null;
  private readonly labels = new Map<string, string>();

  protected abstract readonly colours: GridColours;
  protected abstract get lines(): number;
  protected abstract get lastMove(): Point | null;
  /** The key of the words for what is on a crossing; `null` for one that can be played. */
  protected abstract contentsAt(crossing: Point): string | null;
  /** The key of the words for why a taken crossing cannot be played. */
  protected abstract refusalAt(crossing: Point): string;
  protected abstract paintSurface(pen: Pen, surface: Rect): void;
  /** The lines and all that is on them. */
  protected abstract paintPosition(pen: Pen, view: Viewport, arrival: Arrival<Game> | null): void;
  protected abstract paintPiece(pen: Pen, seat: Seat, at: Point, cell: number): void;

  protected layout(): void {
    const plan = (this.plan = layOutGrid(this.screen, this.lines));
    const kept = this.view?.lines === this.lines ? this.view : undefined;
    const view = kept ? viewports.reframe(kept, plan.window) : viewports.fitViewport(plan.window, this.lines);
    this.view = { ...view, turned: this.frame.flipped };
    this.arrival = null;
    this.ghost = undefined;
    this.sheet().repaint((pen) => this.paintSurface(pen, plan.surface));
    this.ink = this.sheet();
    this.needsPaint = true;
  }

  protected advance(previous: BoardFrame<Game>): void {
    if (this.view?.lines !== this.lines || this.frame.flipped !== previous.flipped) return this.relayout();
    if (this.aim && !this.canPlay(this.aim)) this.aim = null;
    this.needsPaint = true;
    const { suggestion } = this.frame;
    if (suggestion && suggestion !== previous.suggestion) this.look(viewports.reveal(this.view, suggestion));
    if (previous.feed.length === this.frame.feed.length) return;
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
        this.needsPaint = true;
      },
    });
  }

  /** Painting waits for the frame, so that a burst of pointer events costs one painting. */
  override update(): void {
    const { plan, view } = this;
    if (!plan || !view) return;
    if (this.needsPaint) this.ink?.repaint((pen) => this.paintInk(pen, plan, view));
    this.needsPaint = false;
    this.placeGhost(view);
  }

  targets(): readonly Target[] {
    const { view, lines, lastMove } = this;
    if (!view) return [];
    const { suggestion } = this.frame;
    const targets: Target[] = [];
    for (let y = 0; y < lines; y++) {
      for (let x = 0; x < lines; x++) {
        const crossing = { x, y };
        const contents = this.contentsAt(crossing);
        const label = this.labelOf(crossing, contents, lastMove?.x === x && lastMove.y === y);
        const suggested = suggestion?.x === x && suggestion.y === y;
        targets.push({
          id: crossingId(crossing),
          rect: rectAround(viewports.placeOf(view, crossing), view.cell),
          label: suggested ? suggestedLabel(label, this.services.t) : label,
          suggested,
          enabled: contents === null && this.frame.mover !== null,
          round: true,
          clip: view.window,
        });
      }
    }
    return [...targets, ...this.tools(view)];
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
    if (!crossing || this.frame.mover === null) return;
    this.services.sound('table.refuse');
    this.services.notify(this.services.t(this.refusalAt(crossing)));
  }

  override onBackdrop(): void {
    this.setAim(null);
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
    if (action === 'next' || code === 'Equal') this.stepZoom(ZOOM_STEP);
    else if (action === 'previous' || code === 'Minus') this.stepZoom(1 / ZOOM_STEP);
    else if (action === 'back' && this.aim) this.setAim(null);
    else return false;
    return true;
  }

  private canPlay(crossing: Point): boolean {
    return this.frame.mover !== null && this.contentsAt(crossing) === null;
  }

  private place(crossing: Point): void {
    this.setAim(null);
    void this.play(crossing);
  }

  private setAim(aim: Point | null): void {
    if (aim?.x === this.aim?.x && aim?.y === this.aim?.y) return;
    if (aim) this.services.sound('table.select');
    this.aim = aim;
    this.needsPaint = true;
    this.changed();
  }

  private look(view: Viewport): void {
    const { cell, corner } = this.view ?? view;
    if (view.cell === cell && view.corner.x === corner.x && view.corner.y === corner.y) return;
    this.view = view;
    this.needsPaint = true;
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

  // Wording 900 crossings on every move would be felt on a slow phone.
  private labelOf(crossing: Point, contents: string | null, isLast: boolean): string {
    const key = `${crossingId(crossing)} ${contents} ${isLast}`;
    let label = this.labels.get(key);
    if (label === undefined) {
      const { t } = this.services;
      const what = t(contents ?? 'grid.empty');
      label = `${crossingName(crossing)}, ${isLast ? t('grid.lastMove', { contents: what }) : what}`;
      this.labels.set(key, label);
    }
    return label;
  }

  private tools(view: Viewport): Tool[] {
    const places = this.plan?.tools;
    if (!places) return [];
    const { t } = this.services;
    const label = this.aim ? t('grid.place', { point: crossingName(this.aim) }) : t('grid.aim');
    const text = places.place.width > places.place.height ? label : undefined;
    const tools: Tool[] = [
      {
        id: 'zoom-out',
        rect: places.zoomOut,
        icon: 'minus',
        label: t('grid.zoomOut'),
        enabled: viewports.isZoomed(view),
      },
      {
        id: 'zoom-in',
        rect: places.zoomIn,
        icon: 'plus',
        label: t('grid.zoomIn'),
        enabled: viewports.canZoomIn(view),
      },
      {
        id: 'place',
        rect: places.place,
        icon: this.aim || !text ? 'check' : undefined,
        label,
        text,
        enabled: this.aim !== null,
      },
    ];
    return tools.filter(({ id }) => id !== 'place' || !this.frame.stepping);
  }

  private paintInk(pen: Pen, plan: GridLayout, view: Viewport): void {
    const { aim, colours } = this;
    const { mover, suggestion } = this.frame;
    const paintAimed = (shown: Viewport) => {
      this.paintPosition(pen, shown, this.arrival);
      if (suggestion) paintBeacon(pen, viewports.placeOf(shown, suggestion), shown.cell);
      if (!aim || mover === null) return;
      paintCrosshair(pen, shown, aim, colours.aim);
      this.paintPiece(pen, mover, viewports.placeOf(shown, aim), shown.cell);
    };
    paintRulers(pen, plan, view, colours.ruler);
    pen.save();
    clipTo(pen, view.window);
    paintAimed(view);
    pen.restore();
    if (aim) paintLoupe(pen, view, aim, { surface: colours.surface, rim: colours.aim }, paintAimed);
    for (const tool of this.tools(view)) {
      paintButton(pen, tool, tool.id === 'place' && tool.enabled ? colours.confirm : colours.button);
    }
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
