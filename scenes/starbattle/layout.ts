import { sum } from '../../engine/core/lists.js';
import { moduleOf, SIDE } from '../../engine/turns/starbattle/fleet.js';
import type { Square, Vessel } from '../../engine/turns/starbattle/types.js';
import { clamp, contains, inset, rectAround, centreOf, type Point, type Rect } from '../stage/geometry.js';
import type { Screen } from '../stage/stage-scene.js';

type Room = Pick<Screen, 'width' | 'height' | 'uiScale'>;

/** One sector on the canvas. */
export interface Grid {
  /** With the letters and numbers. */
  readonly panel: Rect;
  readonly squares: Rect;
  readonly cell: number;
}

export interface BattleLayout {
  /** This screen's own sector and then the other. The same grid twice where only one fits. */
  readonly grids: readonly [Grid, Grid];
  /** Above their grids, or else the halves of the battle strip. */
  readonly headers: readonly [Rect, Rect];
  readonly chip: Rect;
  readonly showsBoth: boolean;
}

export const EDITOR_BUTTONS = ['rotate', 'random', 'clear', 'ready'] as const;
export type EditorButton = (typeof EDITOR_BUTTONS)[number];

export interface EditorLayout {
  readonly grid: Grid;
  /** One for each length of craft. */
  readonly slots: readonly Rect[];
  /** In the order of `EDITOR_BUTTONS`. */
  readonly buttons: readonly Rect[];
}

// In CSS pixels, before the screen's scale.
const GAP = 5;
const TAP = 46;
const SIDE_COLUMN = 132;
const NARROWEST_WITH_TRAY = 445;
const SMALLEST_OF_TWO = 380;

function gridIn(x: number, y: number, side: number): Grid {
  const cell = Math.max(1, Math.floor((side * 0.935) / SIDE));
  const span = cell * SIDE;
  const gutter = (side - span) * 0.8;
  return {
    panel: { x, y, width: side, height: side },
    squares: { x: Math.round(x + gutter), y: Math.round(y + gutter), width: span, height: span },
    cell,
  };
}

export function rectOfVessel({ squares, cell }: Grid, vessel: Vessel): Rect {
  const end = moduleOf(vessel, vessel.length - 1);
  return {
    x: squares.x + vessel.x * cell,
    y: squares.y + vessel.y * cell,
    width: (end.x - vessel.x + 1) * cell,
    height: (end.y - vessel.y + 1) * cell,
  };
}

export const rectOfSquare = (grid: Grid, { x, y }: Square): Rect =>
  rectOfVessel(grid, { x, y, length: 1, horizontal: true });

/** The square under a point. Just outside the grid counts as its edge, so that a drop need not be exact. */
export function squareNear({ squares, cell }: Grid, point: Point): Square | null {
  if (!contains(inset(squares, -cell / 2), point)) return null;
  const line = (offset: number) => clamp(Math.floor(offset / cell), 0, SIDE - 1);
  return { x: line(point.x - squares.x), y: line(point.y - squares.y) };
}

/** Cuts a rectangle into parts in proportion to `weights`, left to right or top to bottom. */
function split(area: Rect, along: 'x' | 'y', weights: readonly number[], gap: number): Rect[] {
  const extent = along === 'x' ? 'width' : 'height';
  const share = (area[extent] - gap * (weights.length - 1)) / sum(weights);
  return weights.map((weight, index) => ({
    ...area,
    [along]: area[along] + share * sum(weights.slice(0, index)) + gap * index,
    [extent]: share * weight,
  }));
}

function usable({ width, height, uiScale }: Room): Rect {
  return inset({ x: 0, y: 0, width, height }, (Math.min(width, height) < 500 * uiScale ? 4 : 8) * uiScale);
}

/** A sector with a column of controls to its right. */
function withColumn(area: Rect, columnWidth: number, gap: number): { grid: Grid; column: Rect } {
  const side = Math.min(area.height, area.width - columnWidth - gap);
  const { x, y } = rectAround(centreOf(area), side + gap + columnWidth, side);
  return { grid: gridIn(x, y, side), column: { x: x + side + gap, y, width: columnWidth, height: side } };
}

/** A sector with a full-width row above it and rows below, centred. */
function withRows(area: Rect, above: number, below: number): { grid: Grid; top: Rect; bottom: Rect } {
  const side = Math.min(area.width, area.height - above - below);
  const width = Math.min(area.width, side * 1.25);
  const { x, y } = rectAround(centreOf(area), width, above + side + below);
  return {
    grid: gridIn(x + (width - side) / 2, y + above, side),
    top: { x, y, width, height: above },
    bottom: { x, y: y + above + side, width, height: below },
  };
}

const shorter = (rect: Rect, top: number, bottom: number): Rect => ({
  ...rect,
  y: rect.y + top,
  height: rect.height - top - bottom,
});

function sideBySide(area: Rect, unit: number): BattleLayout | null {
  const [chipHeight, headerHeight, gap] = [58 * unit, 78 * unit, 14 * unit];
  const above = chipHeight + gap + headerHeight + GAP * unit;
  const side = Math.min((area.width - gap) / 2, area.height - above);
  if (side < SMALLEST_OF_TWO * unit) return null;
  const { x, y } = rectAround(centreOf(area), side * 2 + gap, above + side);
  const header = (left: number) => ({ x: left, y: y + chipHeight + gap, width: side, height: headerHeight });
  return {
    grids: [gridIn(x, y + above, side), gridIn(x + side + gap, y + above, side)],
    headers: [header(x), header(x + side + gap)],
    chip: rectAround({ x: centreOf(area).x, y: y + chipHeight / 2 }, 240 * unit, chipHeight),
    showsBoth: true,
  };
}

export function battleLayout(room: Room): BattleLayout {
  const [area, unit] = [usable(room), room.uiScale];
  const both = sideBySide(area, unit);
  if (both) return both;
  const gap = GAP * unit;
  const single = (
    grid: Grid,
    [near = area, far = area, chip = area]: (Rect | undefined)[],
  ): BattleLayout => ({
    grids: [grid, grid],
    headers: [near, far],
    chip,
    showsBoth: false,
  });
  if (area.width > area.height * 1.15) {
    const { grid, column } = withColumn(area, SIDE_COLUMN * unit, gap);
    const stack = rectAround(centreOf(column), column.width, Math.min(column.height, 270 * unit));
    return single(grid, split(stack, 'y', [4, 4, 3], gap));
  }
  const spare = area.height - area.width;
  if (spare < 115 * unit) {
    const { grid, top } = withRows(area, 52 * unit + gap, 0);
    const [near, chip, far] = split(shorter(top, 0, gap), 'x', [3, 2, 3], gap);
    return single(grid, [near, far, chip]);
  }
  const row = Math.min(spare / 2, 80 * unit);
  const { grid, top, bottom } = withRows(area, row, row);
  const chip = rectAround(centreOf(bottom), bottom.width * 0.6, Math.min(row - gap * 2, 56 * unit));
  return single(grid, [...split(shorter(top, 0, gap), 'x', [1, 1], gap), chip]);
}

export function editorLayout(room: Room, lengths: readonly number[]): EditorLayout {
  const [area, unit] = [usable(room), room.uiScale];
  const gap = GAP * unit;
  if (area.width > Math.max(area.height, NARROWEST_WITH_TRAY * unit)) {
    const width = clamp(area.width * 0.25, SIDE_COLUMN * unit, 240 * unit);
    const { grid, column } = withColumn(area, width, gap * (width > 200 * unit ? 3 : 1));
    const keys = clamp(column.height * 0.24, TAP * 2 * unit + gap, 150 * unit);
    const keyRows = split(shorter(column, column.height - keys, 0), 'y', [1, 1], gap);
    const tray = shorter(column, 0, keys + gap * 3);
    return {
      grid,
      slots: split(
        tray,
        'y',
        lengths.map(() => 1),
        gap,
      ),
      buttons: keyRows.flatMap((row) => split(row, 'x', [1, 1], gap)),
    };
  }
  const row = clamp((area.height - area.width) / 2, TAP * unit + gap, 76 * unit);
  const { grid, top, bottom } = withRows(area, row, row);
  return {
    grid,
    slots: split(
      shorter(top, 0, gap),
      'x',
      lengths.map((length) => length + 1.6),
      gap,
    ),
    buttons: split(shorter(bottom, gap, Math.max(0, row - 66 * unit)), 'x', [1, 1, 1, 1.3], gap),
  };
}
