import type { Point } from './geometry.js';
import type { Gestures } from './gestures.js';
import type { Target, TargetHandlers } from './targets.js';

const WHEEL_PIXELS_PER_DOUBLING = 400;
const MAIN_BUTTON = 0;
const RIGHT_BUTTON = 2;

const holdsSeveralButtons = ({ buttons }: PointerEvent): boolean => (buttons & (buttons - 1)) !== 0;

interface PointerWiring {
  readonly gestures: Gestures;
  readonly handlers: TargetHandlers;
  readonly hit: (point: Point) => Target | null;
  /** A pointer has lifted. */
  readonly settled: () => void;
  readonly signal: AbortSignal;
}

function cursorOver(target: Target | null): string {
  if (!target?.enabled) return '';
  return target.gesture === 'drag' ? 'grab' : 'pointer';
}

/** Feeds an element's pointer events to a scene until `signal` aborts. */
export function wirePointers(
  surface: HTMLElement,
  { gestures, handlers, hit, settled, signal }: PointerWiring,
): void {
  let hovered: string | undefined;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => surface.addEventListener(type, listener, { signal, passive: false });
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const hover = (target: Target | null) => {
    surface.style.cursor = cursorOver(target);
    if (target?.id === hovered) return;
    hovered = target?.id;
    handlers.onPoint?.(target, 'mouse');
  };

  on('pointerdown', (event) => {
    if (event.button !== MAIN_BUTTON && event.button !== RIGHT_BUTTON) return;
    surface.setPointerCapture(event.pointerId);
    if (event.button === RIGHT_BUTTON) return gestures.rightDown(event.pointerId, pointOf(event));
    gestures.down(event.pointerId, pointOf(event), event.pointerType === 'mouse' ? 'mouse' : 'touch');
  });
  on('pointermove', (event) => {
    // A second button is reported as a move, and calls off what the first began.
    if (holdsSeveralButtons(event)) gestures.cancel(event.pointerId);
    gestures.move(event.pointerId, pointOf(event));
    if (event.pointerType === 'mouse' && event.buttons === 0) hover(hit(pointOf(event)));
  });
  on('pointerup', (event) => {
    gestures.up(event.pointerId, pointOf(event));
    settled();
  });
  on('pointercancel', (event) => {
    gestures.cancel(event.pointerId);
    settled();
  });
  on('pointerleave', () => hover(null));
  on('wheel', (event) => {
    if (!handlers.onZoom) return;
    event.preventDefault();
    handlers.onZoom(2 ** (-event.deltaY / WHEEL_PIXELS_PER_DOUBLING), pointOf(event), { x: 0, y: 0 });
  });
  // Otherwise the click that follows a tap would land on whatever dialog that tap opened.
  on('touchend', (event) => event.cancelable && event.preventDefault());
  on('contextmenu', (event) => event.preventDefault());
  window.addEventListener('blur', () => gestures.cancelAll(), { signal });
}
