import { overlapOf, type Rect } from '../../../scenes/stage/geometry.js';

const STEP = 8;

interface Things {
  /** Buttons, clocks and what asks to be kept clear, each of which counts by the share of it that is hidden. */
  readonly controls: readonly Rect[];
  /** A board's targets, which matter far less. */
  readonly targets: readonly Rect[];
}

const areaOf = (rect: Rect | null): number => (rect ? rect.width * rect.height : 0);

/** The top at which a toast hides the least: the nearest to its own, among equals. */
export function clearestTop({ x, y, width, height }: Rect, screenHeight: number, things: Things): number {
  const hiddenAt = (top: number) => {
    const hidden = (rect: Rect) => areaOf(overlapOf({ x, y: top, width, height }, rect));
    return (
      things.controls.reduce((sum, rect) => sum + hidden(rect) / Math.max(1, areaOf(rect)), 0) +
      things.targets.reduce((sum, rect) => sum + hidden(rect), 0) / (width * height * 20)
    );
  };
  let best = { top: y, cost: hiddenAt(y) };
  for (let top = STEP; top + height + STEP <= screenHeight; top += STEP) {
    const cost = hiddenAt(top) + Math.abs(top - y) / 1e6;
    if (cost < best.cost) best = { top, cost };
  }
  return best.top;
}

/** Moves a toast up or down, off the controls of the page or dialog that it lies on. */
export function placeToast(toast: HTMLElement | null): void {
  const list = toast?.parentElement;
  if (!toast || !list) return;
  list.style.translate = '';
  const scope = list.closest('dialog') ?? document;
  const rectsOf = (selector: string) =>
    [...scope.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
  // The list's top, since the toast's own is still rising.
  const { x, width } = toast.getBoundingClientRect();
  const { y, height } = list.getBoundingClientRect();
  const top = clearestTop({ x, y, width, height }, innerHeight, {
    controls: rectsOf('a, input, button:not([data-target]), [data-once], [data-keep-clear], [role="timer"]'),
    targets: rectsOf('[data-target]'),
  });
  list.style.translate = `0 ${top - y}px`;
}
