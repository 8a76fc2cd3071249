import { range } from '../../engine/core/lists.js';
import { centreOf, rectAround, type Point, type Rect } from '../stage/geometry.js';

/** The room for a sign between two squares, in squares. */
const SIGN_GAP = 0.52;
const LARGEST_SQUARE = 104;
const SMALLEST_SQUARE = 4;
const FINGER = 46;
const MOST_RANKS = 3;

export interface Layout {
  /** The side of a square. */
  readonly square: number;
  /** From one square to the next. */
  readonly pitch: number;
  /** The squares and the totals. */
  readonly grid: Rect;
  readonly tray: Rect;
  /** A place in the tray for each number's pile of tiles. */
  readonly piles: readonly Rect[];
  /** The side of a tile in the tray. */
  readonly trayTile: number;
}

/** A column or row equal to the grid's size is where the totals stand; halves are where the signs do. */
export const spotOf = ({ grid, square, pitch }: Layout, column: number, row: number): Point => ({
  x: grid.x + square / 2 + column * pitch,
  y: grid.y + square / 2 + row * pitch,
});

interface Plan {
  readonly area: Rect;
  readonly size: number;
  readonly piles: number;
  readonly uiScale: number;
}

/** The tray in `ranks` rows under the grid, or in as many columns beside it; null if that does not fit. */
function arrange(
  { area, size, piles, uiScale }: Plan,
  square: number,
  beside: boolean,
  ranks: number,
): Layout | null {
  const pitch = square * (1 + SIGN_GAP);
  const side = size * pitch + square;
  const [room, across] = beside ? [area.width, area.height] : [area.height, area.width];
  const perRank = Math.ceil(piles / ranks);
  const finger = Math.min(FINGER * uiScale, square * 2);
  const place = Math.min(Math.max(finger, square * 1.3), across / perRank);
  const gap = square * (beside ? 0.6 : 0.3);
  const length = side + gap + ranks * place;
  if (side > across || length > room || place < Math.max(finger, square)) return null;

  // Spare room goes first to a wider gap, then to the margins.
  const used = length + Math.min(square * 0.5, (room - length) / 3);
  const centre = centreOf(area);
  const spot = (along: number, aside: number): Point =>
    beside ? { x: centre.x + along, y: centre.y + aside } : { x: centre.x + aside, y: centre.y + along };
  const [depth, span] = [ranks * place, perRank * place];
  const trayCentre = spot((used - depth) / 2, 0);
  const tray = beside ? rectAround(trayCentre, depth, span) : rectAround(trayCentre, span, depth);
  const columns = beside ? ranks : perRank;
  return {
    square,
    pitch,
    grid: rectAround(spot((side - used) / 2, 0), side),
    tray,
    trayTile: Math.min(place * 0.78, Math.max(square, finger * 0.78)),
    piles: range(piles).map((index) => {
      const row = Math.floor(index / columns);
      const inRow = Math.min(columns, piles - row * columns);
      const x = trayCentre.x + ((index % columns) - inRow / 2) * place;
      return { x, y: tray.y + row * place, width: place, height: place };
    }),
  };
}

/** The largest squares that leave every pile a finger wide. */
export function layOut(plan: Plan): Layout {
  for (let square = Math.floor(LARGEST_SQUARE * plan.uiScale); square >= SMALLEST_SQUARE; square--) {
    for (let ranks = 1; ranks <= MOST_RANKS; ranks++) {
      const layout = arrange(plan, square, false, ranks) ?? arrange(plan, square, true, ranks);
      if (layout) return layout;
    }
  }
  // A canvas squeezed to nothing, as in mid-rotation.
  return layOut({ ...plan, area: { ...plan.area, width: 320, height: 320 } });
}
