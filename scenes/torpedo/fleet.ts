import cargo from '../../assets/art/torpedo/cargo.svg';
import destroyer from '../../assets/art/torpedo/destroyer.svg';
import patrol from '../../assets/art/torpedo/patrol.svg';
import tanker from '../../assets/art/torpedo/tanker.svg';
import { SHIPS } from '../../engine/arcade/torpedo/sea.js';
import type { ShipKind } from '../../engine/arcade/torpedo/types.js';
import type { Rect } from '../stage/geometry.js';
import { loadPicture, type Pen } from '../stage/painting.js';
import type { Palette } from './palette.js';
import { fill, glow, line, sliver } from './print.js';

/** From the cheapest to the dearest. */
export const KINDS: readonly ShipKind[] = ['tanker', 'cargo', 'destroyer', 'patrol'];

interface Drawing {
  /** Bow to the right, afloat on its lower edge, and exactly as long as the rules make the ship. */
  readonly url: string;
  readonly height: number;
  /** In the drawing's own units, as are the masthead lamps. */
  readonly windows: string;
  readonly lamps: readonly (readonly [x: number, y: number])[];
}

export const DRAWINGS: Readonly<Record<ShipKind, Drawing>> = {
  tanker: {
    url: tanker,
    height: 36,
    windows: 'M7 21.2h19M9 16.7h16M17 12.2h10M60 29h38',
    lamps: [
      [23, 2],
      [94, 10],
    ],
  },
  cargo: {
    url: cargo,
    height: 36,
    windows: 'M29 23h18M31 18.5h15M8 30.5h60',
    lamps: [
      [15, 3],
      [60, 1.5],
    ],
  },
  destroyer: { url: destroyer, height: 25, windows: 'M30 12h5M16 18h19M8 22.3h36', lamps: [[30, 1.5]] },
  patrol: { url: patrol, height: 22, windows: 'M15.5 11.3h8M22 17h10', lamps: [[16.5, 1.5]] },
};

export type Fleet = ReadonlyMap<ShipKind, HTMLImageElement>;

export async function loadFleet(): Promise<Fleet> {
  return new Map(
    await Promise.all(KINDS.map(async (kind) => [kind, await loadPicture(DRAWINGS[kind].url)] as const)),
  );
}

/** About the middle of the waterline, in tenths of a degree, with room for the lamps' glow. */
export function shipBox(kind: ShipKind, stature: number): Rect {
  const [{ halfWidth }, height] = [SHIPS[kind], (DRAWINGS[kind].height + 4) * stature];
  return { x: -halfWidth - 1, y: -height, width: 2 * halfWidth + 2, height };
}

export function drawShip(pen: Pen, fleet: Fleet, kind: ShipKind): void {
  const [picture, { halfWidth }, { height }] = [fleet.get(kind), SHIPS[kind], DRAWINGS[kind]];
  if (picture) pen.drawImage(picture, -halfWidth, -height, 2 * halfWidth, height);
}

/** Needs a canvas to itself, since the gloom falls on all that is there. */
export function paintShip(pen: Pen, fleet: Fleet, kind: ShipKind, { gloom }: Palette): void {
  drawShip(pen, fleet, kind);
  if (!gloom) return;
  const { height, windows, lamps } = DRAWINGS[kind];
  pen.translate(-SHIPS[kind].halfWidth, -height);
  pen.globalCompositeOperation = 'source-atop';
  fill(pen, gloom, 'M-9-9h130v60H-9z');
  pen.setLineDash([0.5, 2.7]);
  line(pen, '#ffdf7e', 1.3, windows);
  pen.setLineDash([]);
  pen.globalCompositeOperation = 'source-over';
  for (const [x, y] of lamps) {
    glow(pen, '#ffe9a0', x, y, 4);
    line(pen, '#fffbe6', 1.4, `M${x} ${y}h.01`);
  }
}

export function washBox(kind: ShipKind): Rect {
  const { halfWidth } = SHIPS[kind];
  return { x: -halfWidth - 34, y: -5, width: 2 * halfWidth + 38, height: 14 };
}

/** The ship's shadow on the water, its bow wave and its wake. */
export function paintWash(pen: Pen, kind: ShipKind, { foam }: Palette): void {
  const half = SHIPS[kind].halfWidth;
  const shadows = [0, 1, 2].map((row) =>
    sliver(row % 2 ? 3 : -1, 1.2 + row * 2, half * (1 - row * 0.24), 2.6 - row * 0.6),
  );
  fill(pen, 'rgba(12,34,56,.4)', shadows.join(''));
  const wake = [sliver(-half - 9, 0.2, 13, 2), sliver(-half - 20, 2, 10, 1.2), sliver(-half - 2, 2.8, 8, 1)];
  const bow = `M${half - 1} .8q0-3.5-4-3.6q-2 2.4-${half * 0.5} 3.4z`;
  fill(pen, foam, [...wake, bow, sliver(-half * 0.2, 0.2, half * 0.6, 1)].join(''));
}
