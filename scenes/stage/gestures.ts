import { distance, midpoint, type Point } from './geometry.js';
import { choose, type Drag, type Means, type Target, type TargetHandlers } from './targets.js';

const SLOP: Record<Means, number> = { mouse: 6, touch: 10, cursor: 0 };

interface Press {
  /** `spent` belongs to a pinch: it may still pan, but never plays. */
  mode: 'tap' | 'drag' | 'right-drag' | 'pan' | 'hold' | 'spent';
  point: Point;
  readonly origin: Point;
  readonly target: Target | null;
  readonly means: Means;
}

const offset = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });

const isDrag = ({ mode }: Press): boolean => mode === 'drag' || mode === 'right-drag';

/** Turns pointer positions into taps, drags, holds, pans and pinches. It knows nothing of the DOM. */
export class Gestures {
  private readonly presses = new Map<number, Press>();

  constructor(
    private readonly handlers: TargetHandlers,
    private readonly hit: (point: Point) => Target | null,
  ) {}

  /** The board is being moved about, so its targets will not keep still. */
  get isPanning(): boolean {
    return this.fingers().some(({ mode }) => mode === 'pan' || mode === 'spent');
  }

  down(pointerId: number, point: Point, means: Means): void {
    const target = this.hit(point);
    if (target?.enabled && target.gesture === 'hold') {
      this.presses.set(pointerId, { mode: 'hold', point, origin: point, target, means });
      this.handlers.onHold?.({ phase: 'down', target, point, pointerId });
      return;
    }
    const others = this.fingers();
    for (const other of others) {
      if (isDrag(other)) this.drag(other, 'cancel');
      other.mode = 'spent';
    }
    this.presses.set(pointerId, {
      mode: others.length ? 'spent' : 'tap',
      point,
      origin: point,
      target,
      means,
    });
  }

  rightDown(pointerId: number, point: Point): void {
    const press: Press = {
      mode: 'right-drag',
      point,
      origin: point,
      target: this.hit(point),
      means: 'mouse',
    };
    this.presses.set(pointerId, press);
    this.drag(press, 'start');
  }

  move(pointerId: number, point: Point): void {
    const press = this.presses.get(pointerId);
    if (!press) return;
    if (press.mode === 'tap') {
      if (distance(press.origin, point) <= SLOP[press.means]) return;
      this.startSliding(press);
    }
    const from = press.point;
    press.point = point;
    if (isDrag(press)) this.drag(press, 'move');
    else if (press.mode === 'hold') this.hold(press, 'move', pointerId);
    else if (press.mode !== 'tap') this.slide(press, from);
  }

  up(pointerId: number, point: Point): void {
    const press = this.release(pointerId);
    if (!press) return;
    press.point = point;
    if (isDrag(press)) this.drag(press, 'drop');
    else if (press.mode === 'hold') this.hold(press, 'up', pointerId);
    else if (press.mode === 'tap') this.tap(press);
  }

  cancel(pointerId: number): void {
    const press = this.release(pointerId);
    if (press && isDrag(press)) this.drag(press, 'cancel');
    else if (press?.mode === 'hold') this.hold(press, 'up', pointerId);
  }

  cancelAll(): void {
    for (const pointerId of [...this.presses.keys()]) this.cancel(pointerId);
  }

  private release(pointerId: number): Press | undefined {
    const press = this.presses.get(pointerId);
    this.presses.delete(pointerId);
    return press;
  }

  private fingers(): Press[] {
    return [...this.presses.values()].filter(({ mode }) => mode !== 'hold');
  }

  private startSliding(press: Press): void {
    if (press.target?.enabled && press.target.gesture === 'drag') {
      press.mode = 'drag';
      this.drag(press, 'start');
    } else if (this.handlers.onPan) {
      press.mode = 'pan';
    }
  }

  private slide(press: Press, from: Point): void {
    const partner = this.fingers().find((other) => other !== press);
    if (!partner) {
      this.handlers.onPan?.({ point: press.point, by: offset(from, press.point), means: press.means });
      return;
    }
    const centre = midpoint(press.point, partner.point);
    const factor =
      Math.max(1, distance(press.point, partner.point)) / Math.max(1, distance(from, partner.point));
    this.handlers.onZoom?.(factor, centre, offset(midpoint(from, partner.point), centre));
  }

  private tap({ origin, point, target, means }: Press): void {
    // A finger rolls as it lifts, so within the slop the press counts where it landed.
    const released = this.hit(distance(origin, point) <= SLOP[means] ? origin : point);
    // What could not be played at the press was not meant, though the board has changed since.
    if (released?.id !== target?.id || (released?.enabled && !target?.enabled)) return;
    if (released) choose(this.handlers, released, means);
    else this.handlers.onBackdrop?.();
  }

  private drag({ mode, target, origin, point, means }: Press, phase: Drag['phase']): void {
    const handler = mode === 'right-drag' ? 'onRightDrag' : 'onDrag';
    if (target) this.handlers[handler]?.({ phase, target, origin, point, over: this.hit(point), means });
  }

  private hold({ target, point }: Press, phase: 'move' | 'up', pointerId: number): void {
    if (target) this.handlers.onHold?.({ phase, target, point, pointerId });
  }
}
