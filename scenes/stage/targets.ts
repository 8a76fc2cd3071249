import { contains, type Point, type Rect } from './geometry.js';

/** Something on the canvas that can be chosen. Pointer hits, the cursor and the HTML twin all follow from it. */
export interface Target {
  readonly id: string;
  readonly rect: Rect;
  /** What a screen reader says. It holds only what this screen's player may know. */
  readonly label: string;
  /** A disabled target is still visited and read out. */
  readonly enabled: boolean;
  /** `drag` can be dragged as well as tapped. `hold` reports down and up at once, beside other fingers. */
  readonly gesture?: 'drag' | 'hold';
  /** A button, which ignores the second tap of a pair, as the page's do. A square takes both. */
  readonly once?: boolean;
  readonly selected?: boolean;
  /** A suggested move begins here. */
  readonly suggested?: boolean;
  /** The cursor's outline is a circle. */
  readonly round?: boolean;
  /** Pointers reach it only inside this window, as on a board that is zoomed in. */
  readonly clip?: Rect;
}

/** The least side, in CSS pixels, of a target that one tap may play. */
export const FINGER = 44;

/** How a target was chosen. `cursor` covers keys, gamepads, remotes and screen readers. */
export type Means = 'mouse' | 'touch' | 'cursor';

/** Where targets overlap, the later one lies on top. */
export function targetAt(targets: readonly Target[], point: Point): Target | null {
  const isHit = ({ rect, clip }: Target) => contains(rect, point) && (!clip || contains(clip, point));
  return targets.findLast(isHit) ?? null;
}

export interface Drag {
  readonly phase: 'start' | 'move' | 'drop' | 'cancel';
  readonly target: Target;
  readonly origin: Point;
  readonly point: Point;
  /** The target under the pointer. */
  readonly over: Target | null;
  readonly means: Means;
}

export interface Hold {
  readonly phase: 'down' | 'move' | 'up';
  readonly target: Target;
  readonly point: Point;
  readonly pointerId: number;
}

export interface Pan {
  readonly point: Point;
  readonly by: Point;
  readonly means: Means;
}

/** What a scene may react to. All are optional. */
export interface TargetHandlers {
  /** An enabled target was tapped, clicked or confirmed. Pointers report on release. */
  onActivate?(target: Target, means: Means): void;
  /** The same for a disabled one: the moment to say why. */
  onRefuse?(target: Target, means: Means): void;
  /** A tap or click on no target. */
  onBackdrop?(): void;
  /** The mouse or the cursor arrived on a target, or left them all. */
  onPoint?(target: Target | null, means: Means): void;
  onDrag?(drag: Drag): void;
  /** The right button, from its press on any target, even with no movement. */
  onRightDrag?(drag: Drag): void;
  onHold?(hold: Hold): void;
  /** A pointer slides, from anywhere but a draggable target. It then plays nothing on release. */
  onPan?(pan: Pan): void;
  /** A pinch or the wheel: scale by `factor` about `centre`, after moving `by`. */
  onZoom?(factor: number, centre: Point, by: Point): void;
}

export function choose(handlers: TargetHandlers, target: Target, means: Means): void {
  if (target.enabled) handlers.onActivate?.(target, means);
  else handlers.onRefuse?.(target, means);
}
