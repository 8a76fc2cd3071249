import { boundsOf, inset, overlapOf, type Point, type Rect } from '../stage/geometry.js';
import { clipTo, type Pen } from '../stage/painting.js';
import type { Sheet } from '../stage/stage-scene.js';
import { placeOf, type Viewport } from './viewport.js';

/** Groups of crossings that lie near each other. */
export type Patches = readonly (readonly Point[])[];

/** On the smallest cells, the mark of the last move is wider than its cell. */
const LEAST_MARGIN = 10;

/** The picture of a position. A full board is dear to paint, so only what has changed is painted again. */
export class PositionSheet {
  private stale: Set<Patches[number]> | 'all' = 'all';

  constructor(
    private readonly sheet: Sheet,
    private readonly paint: Record<'position' | 'border', (pen: Pen, view: Viewport) => void>,
  ) {}

  /** Without patches, all of it. */
  outdate(patches?: Patches): void {
    if (this.stale !== 'all') this.stale = patches ? new Set([...this.stale, ...patches]) : 'all';
  }

  refresh(view: Viewport): void {
    const { sheet, paint, stale } = this;
    const paintWithin = (pen: Pen, window: Rect) => {
      clipTo(pen, view.window);
      paint.position(pen, { ...view, window });
    };
    this.stale = new Set();
    if (stale === 'all') {
      return sheet.repaint((pen) => {
        paint.border(pen, view);
        paintWithin(pen, view.window);
      });
    }
    for (const patch of stale) {
      const places = patch.map((crossing) => placeOf(view, crossing));
      const reach = inset(boundsOf(places), -Math.max(LEAST_MARGIN, view.cell));
      const part = overlapOf(reach, inset(view.window, -1));
      if (part) sheet.repaint((pen) => paintWithin(pen, part), part);
    }
  }
}
