import { at } from '../../engine/core/lists.js';
import { pictureOf, type PieceArt } from './game.js';
import { fileOf, rankOf, SQUARES, type Placement, type Route, type Square } from './squares.js';
import { themeOf } from './themes.js';

/** The far five ranks of a position, with moves drawn on them. */
export interface Diagram {
  readonly placement: Placement;
  readonly shown: readonly Route[];
  /** Drawn dashed, and ending in a cross. */
  readonly barred: readonly Route[];
}

const CELL = 100;
const RANKS = 5;

const cornerOf = (square: Square) => ({ x: fileOf(square) * CELL, y: (7 - rankOf(square)) * CELL });

/** A stroke with a pale edge, so that it shows on any square or piece. */
const edged = (path: string, colour: string, dashes = 'none'): string =>
  `<path d="${path}" stroke="#fffdf5" stroke-width="19" stroke-dasharray="${dashes}"/>` +
  `<path d="${path}" stroke="${colour}" stroke-width="11" stroke-dasharray="${dashes}"/>`;

function arrow(route: Route, isBarred: boolean): string {
  const stops = route.map(cornerOf).map(({ x, y }) => ({ x: x + CELL / 2, y: y + CELL / 2 }));
  const [first, second] = [at(stops, 0), at(stops, 1)];
  const [before, last] = [at(stops, stops.length - 2), at(stops, stops.length - 1)];
  const setOff = Math.atan2(second.y - first.y, second.x - first.x);
  const start = `M${first.x + 36 * Math.cos(setOff)} ${first.y + 36 * Math.sin(setOff)}`;
  const line =
    start +
    stops
      .slice(1)
      .map(({ x, y }) => `L${x} ${y}`)
      .join('');
  if (isBarred) {
    return (
      edged(line, '#cf2c16', '1 26') + edged(`M${last.x - 20} ${last.y - 20}l40 40m0-40-40 40`, '#cf2c16')
    );
  }
  const back = Math.atan2(before.y - last.y, before.x - last.x);
  const barb = (turn: number) =>
    `M${last.x} ${last.y}l${36 * Math.cos(back + turn)} ${36 * Math.sin(back + turn)}`;
  const landings = stops.slice(1, -1).map(({ x, y }) => `M${x - 10} ${y}a10 10 0 0 0 20 0a10 10 0 0 0-20 0`);
  return edged(line + barb(0.6) + barb(-0.6) + landings.join(''), '#17703f');
}

/** A picture for How to play, as a data URL. The build inlines small art, which is what lets it nest here. */
export function diagramPicture(art: PieceArt, { placement, shown, barred }: Diagram): string {
  const { light, dark, frame } = themeOf({ preferences: {} });
  const tile = (tag: string, square: Square, attribute: string) => {
    const { x, y } = cornerOf(square);
    return `<${tag} x="${x}" y="${y}" width="${CELL}" height="${CELL}" ${attribute}/>`;
  };
  // A piece that moves lies over its arrows, which would otherwise bury it.
  const origins = new Set([...shown, ...barred].map(([origin]) => origin));
  const pieces = (moving: boolean) =>
    [...placement]
      .filter(([square]) => origins.has(square) === moving)
      .map(([square, piece]) => tile('image', square, `href="${pictureOf(art, piece)}"`));
  const parts = [
    `<rect x="-25" y="-33" width="850" height="567" fill="${frame}"/>`,
    ...SQUARES.slice(0, 8 * (RANKS + 1)).map((square) =>
      tile('rect', square, `fill="${(fileOf(square) + rankOf(square)) % 2 ? light : dark}"`),
    ),
    ...pieces(false),
    ...barred.map((route) => arrow(route, true)),
    ...shown.map((route) => arrow(route, false)),
    ...pieces(true),
  ];
  const root =
    'xmlns="http://www.w3.org/2000/svg" viewBox="-25 -33 850 567" fill="none" stroke-linecap="round" stroke-linejoin="round"';
  return `data:image/svg+xml,${encodeURIComponent(`<svg ${root}>${parts.join('')}</svg>`)}`;
}
