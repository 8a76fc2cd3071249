import { clamp, type Rect } from '../stage/geometry.js';
import type { Screen } from '../stage/stage-scene.js';
import { FINGER } from '../stage/targets.js';

const GAP = 6;

export interface GridTools {
  readonly zoomOut: Rect;
  readonly zoomIn: Rect;
  readonly place: Rect;
}

export interface GridLayout {
  /** The paper or the wood. */
  readonly surface: Rect;
  /** The part of it that shows crossings; the rest holds the rulers. */
  readonly window: Rect;
  readonly ruler: number;
  /** Only where fingers meet cells that are too small for them. */
  readonly tools: GridTools | null;
}

function toolsBeside({ x, y, width, height }: Rect, upright: boolean, size: number): GridTools {
  const square = { width: size, height: size };
  if (upright) {
    const top = y + height + GAP;
    const used = 2 * (size + GAP);
    return {
      zoomOut: { x, y: top, ...square },
      zoomIn: { x: x + size + GAP, y: top, ...square },
      place: { x: x + used, y: top, width: width - used, height: size },
    };
  }
  const left = x + width + GAP;
  return {
    zoomIn: { x: left, y, ...square },
    zoomOut: { x: left, y: y + size + GAP, ...square },
    place: { x: left, y: y + height - 3 * size, width: size, height: 3 * size },
  };
}

export function layOutGrid({ width, height, touch, uiScale }: Screen, lines: number): GridLayout {
  const margin = (Math.min(width, height) < 500 ? 4 : 10) * uiScale;
  const hasTools = touch && Math.min(width, height) / (lines + 1) < FINGER * 1.05;
  const upright = height >= width;
  const strip = hasTools ? FINGER * uiScale + GAP : 0;
  const room = { width: width - (upright ? 0 : strip), height: height - (upright ? strip : 0) };
  const side = Math.max(lines, Math.min(room.width, room.height) - 2 * margin);
  const surface = { x: (room.width - side) / 2, y: (room.height - side) / 2, width: side, height: side };
  const ruler = clamp(side * 0.036, 15, 40 * uiScale);
  const inner = Math.max(1, side - ruler * 1.3);
  return {
    surface,
    window: { x: surface.x + ruler, y: surface.y + ruler, width: inner, height: inner },
    ruler,
    tools: hasTools ? toolsBeside(surface, upright, FINGER * uiScale) : null,
  };
}
