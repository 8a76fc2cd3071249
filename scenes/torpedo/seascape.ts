import { MAX_BEARING } from '../../engine/arcade/torpedo/sea.js';
import type { Lane } from '../../engine/arcade/torpedo/types.js';
import { at } from '../../engine/core/lists.js';
import { seededRandom } from '../../engine/core/random.js';
import type { Rect } from '../stage/geometry.js';
import type { Pen } from '../stage/painting.js';
import { INK, type Palette } from './palette.js';
import { blend, disc, fill, glow, halftone, line, sliver, star } from './print.js';
import { footOf, mix, type Lens } from './projection.js';

// The panorama is painted with bearing 0 at x = 0, and at the lens's own heights.

/** Half the width of all that the lens can be turned to, with room for the swell to sway. */
export const halfPanorama = (lens: Lens): number =>
  lens.width / 2 + MAX_BEARING * lens.scale + 12 * lens.stroke;

/** Where each ink of the open sea begins, as a share of the way from the horizon to the foot. */
const BANDS = [0, 0.115, 0.25, 0.41];
/** The same for the rows of waves in front, which move. */
export const SWELLS = [0.52, 0.63, 0.76, 0.9];

/** Bearing, height as a share of the sky, and size. */
const CLOUDS = [
  [-430, 0.42, 1],
  [-310, 0.6, 0.8],
  [-205, 0.3, 0.62],
  [-88, 0.37, 0.85],
  [28, 0.17, 0.42],
  [62, 0.6, 0.7],
  [178, 0.36, 1.1],
  [292, 0.2, 0.5],
  [350, 0.58, 0.85],
  [470, 0.35, 0.9],
] as const;
const GULLS = [
  [-38, 0.62, 1],
  [-20, 0.7, 0.7],
  [112, 0.27, 0.6],
  [262, 0.6, 1],
  [284, 0.52, 0.75],
  [-262, 0.48, 0.9],
] as const;
const CUMULUS =
  'M-52 0a8 8 0 0 1 9-8a12 12 0 0 1 17-9a17 17 0 0 1 32-6a12 12 0 0 1 20 7a10 10 0 0 1 15 8a9 8 0 0 1 13 8z';
const ISLANDS =
  'M-345 0l22-7 14 2 20-9 17 6 11-2 30 10zM-190 0l14-4 9 1 16 3zM128 0l20-5 12-7 9 4 8-2 22 7 14 3zM240 0l26-6 18 2 24-10 40 14z';

function placed(pen: Pen, x: number, y: number, across: number, up: number, paint: () => void): void {
  pen.save();
  pen.transform(across, 0, 0, up, x, y);
  paint();
  pen.restore();
}

function paintOrb(pen: Pen, lens: Lens, { orb, gulls }: Palette, sky: number): void {
  const radius = Math.min(sky, lens.width * 0.42) * orb.size;
  placed(pen, orb.x * lens.scale, lens.horizon - sky * orb.height, radius, radius, () => {
    for (const ring of [2.1, 1.65, 1.28]) disc(pen, `${orb.ink}22`, 0, 0, ring);
    disc(pen, orb.ink, 0, 0, 1);
    if (gulls) return;
    disc(pen, '#d9d5b8', -0.32, -0.28, 0.24);
    disc(pen, '#d9d5b8', 0.36, 0.2, 0.17);
    disc(pen, '#d9d5b8', -0.12, 0.52, 0.12);
  });
}

function paintSky(pen: Pen, lens: Lens, palette: Palette): void {
  const { stroke, scale, horizon } = lens;
  const [half, sky] = [halfPanorama(lens), horizon - lens.y];
  palette.sky.forEach((ink, band) => {
    const top = lens.y + sky * (band / palette.sky.length) ** 0.62;
    pen.fillStyle = ink;
    pen.fillRect(-half, top - 1, 2 * half, horizon - top + 2);
    if (band > 0) halftone(pen, ink, half, top - 1, -sky * 0.11, 2.2 + 1.5 * stroke);
  });
  const random = seededRandom(57);
  for (let count = 0; count < palette.stars; count++) {
    const [x, y] = [mix(-half, half, random()), lens.y + sky * random() * (palette.gulls ? 0.4 : 0.85)];
    const size = stroke * mix(0.35, 0.85, random());
    if (count % 11) disc(pen, palette.foam, x, y, size);
    else
      fill(
        pen,
        INK.paper,
        star(x, y, 4, (corner) => size * (corner % 2 ? 1 : 4.5)),
      );
  }
  paintOrb(pen, lens, palette, sky);
  const [lit, shaded] = palette.cloud;
  CLOUDS.forEach(([x, height, size], index) => {
    const zoom = size * stroke * 0.8;
    const flatness = palette.gloom ? 0.55 : 0.9;
    placed(pen, x * scale, horizon - sky * height, index % 2 ? zoom : -zoom, zoom * flatness, () => {
      fill(pen, shaded, CUMULUS);
      line(pen, shaded, 2.6, 'M-62 -1.3H64M-22 5H38M48 5h12');
      pen.clip(new Path2D(CUMULUS));
      placed(pen, -3, -4.5, 1, 1, () => fill(pen, lit, CUMULUS));
    });
  });
  for (const [x, height, size] of GULLS)
    placed(pen, x * scale, horizon - sky * height, size * stroke, size * stroke, () =>
      fill(pen, palette.gulls ?? 'transparent', 'M-8-1Q-3-5 0 0Q3-6 9-3Q3-3.5 0 2Q-3-2.5-8-1'),
    );
  placed(pen, 0, horizon + 0.5, scale, stroke * 0.75, () => fill(pen, palette.coast, ISLANDS));
}

function paintSea(pen: Pen, lens: Lens, { sea, foam, orb }: Palette): void {
  const { stroke, horizon } = lens;
  const [half, depth] = [halfPanorama(lens), footOf(lens).y - horizon];
  const random = seededRandom(1961);
  BANDS.forEach((share, band) => {
    const [top, ink] = [horizon + depth * share, at(sea, band)];
    pen.fillStyle = ink;
    pen.fillRect(-half, top, 2 * half, depth);
    if (band === 0) return;
    // Slivers of each ink run into the other, as on a linocut.
    const size = stroke * (0.5 + share * 2.4);
    let [darker, paler] = ['', ''];
    for (let x = -half; x < half; x += size * mix(7, 20, random())) {
      darker += sliver(x, top - depth * 0.05 * random() ** 2, size * mix(8, 24, random()), size * 1.9);
      paler += sliver(x, top + depth * 0.06 * random() ** 2, size * mix(4, 15, random()), size * 1.2);
    }
    fill(pen, ink, darker);
    fill(pen, at(sea, band - 1), paler);
  });
  let [ripples, glitter] = ['', ''];
  for (let count = 0; count < 150; count++) {
    const share = mix(0.02, 0.54, random());
    const size = stroke * (0.35 + share * 1.9);
    ripples += sliver(mix(-half, half, random()), horizon + depth * share, size * mix(3, 8, random()), size);
  }
  for (let share = 0.008; share < 0.54; share += 0.006 + share * 0.045) {
    const spread = stroke * (14 + 40 * share);
    const x = orb.x * lens.scale + spread * mix(-0.8, 0.8, random());
    glitter += sliver(
      x,
      horizon + depth * share,
      spread * mix(0.25, 0.9, random()),
      stroke * (0.9 + 3 * share),
    );
  }
  fill(pen, `${foam}90`, ripples);
  fill(pen, `${foam}c8`, glitter);
  line(pen, foam, stroke * 0.6, `M${-half} ${horizon}H${half}`);
}

export function paintSeascape(pen: Pen, lens: Lens, palette: Palette): void {
  paintSky(pen, lens, palette);
  paintSea(pen, lens, palette);
}

const swellHeight = (lens: Lens, row: number): number => lens.stroke * (3.6 + row * 2.3);

/** A row reaches far enough under the next for both to rise and fall. */
export function swellArea(lens: Lens, row: number): Rect {
  const levelOf = (index: number) => mix(lens.horizon, footOf(lens).y, SWELLS[index] ?? 1);
  const y = levelOf(row) - swellHeight(lens, row) * 1.5;
  const half = halfPanorama(lens);
  return { x: -half, y, width: 2 * half, height: levelOf(row + 1) + swellHeight(lens, row + 1) - y };
}

export function paintSwell(pen: Pen, lens: Lens, { sea, foam }: Palette, row: number): void {
  const area = swellArea(lens, row);
  const rise = swellHeight(lens, row);
  const level = area.y + rise * 1.5;
  const random = seededRandom(row + 7);
  let [body, crests, grain] = [`M${area.x} ${area.y + area.height + 1}V${level}`, '', ''];
  for (let x = area.x; x < -area.x;) {
    const [long, high] = [rise * mix(6, 10, random()), rise * mix(0.7, 1.35, random())];
    const spot = (along: number, up: number) => `${x + long * along} ${level - high * up}`;
    const back = `C${spot(0.25, 0)} ${spot(0.42, 1.05)} ${spot(0.66, 1)}`;
    body += `${back}C${spot(0.66, 0.3)} ${spot(0.82, 0)} ${spot(1, 0)}`;
    crests += `M${spot(0, 0)}${back}q${long * 0.06} ${high * 0.05} ${long * 0.08} ${high * 0.3}`;
    crests += `Q${spot(0.66, 0.62)} ${spot(0.62, 0.78)}Q${spot(0.58, 0.5)} ${spot(0.53, 0.64)}`;
    crests += `C${spot(0.4, 0.5)} ${spot(0.27, -0.08)} ${spot(0, 0)}`;
    for (const under of [0.42, 0.85])
      grain += `M${spot(0.08 + under * 0.14, -under)}Q${spot(0.36, -under)} ${spot(0.56, 0.62 - under)}`;
    grain += `M${spot(random(), -1.5 - random())}h${long * 0.2}`;
    x += long;
  }
  fill(pen, at(sea, BANDS.length + row), `${body}V${area.y + area.height + 1}z`);
  line(pen, at(sea, BANDS.length + row - 1), rise * 0.11, grain);
  pen.globalAlpha = 0.82;
  fill(pen, foam, crests);
}

/** In tenths of a degree, from the waterline on the right-hand side. No torpedo runs as far out as the rock. */
export const HEADLAND = { x: 336, y: -104, width: 172, height: 110 };
const HEADLAND_HEIGHTS: Readonly<Record<Lane, number>> = { near: 1, mid: 0.9, far: 0.72 };
const CLIFF = 'M346 1l3-9 4-3 1-14 3-4 1-14 6-6 14-3 12-4 26 1 16-8 30-4 46 6V3q-90 3-162-2z';

/** Ships come and go behind these, where the rules make them appear and vanish. */
export function paintHeadland(pen: Pen, palette: Palette, lane: Lane, hasLighthouse: boolean): void {
  const [lit, shaded] = palette.rock[lane];
  pen.scale(1, HEADLAND_HEIGHTS[lane]);
  if (hasLighthouse) placed(pen, 384, -52, 1, 1, () => paintLighthouse(pen, palette));
  fill(pen, lit, CLIFF);
  pen.save();
  pen.clip(new Path2D(CLIFF));
  fill(
    pen,
    shaded,
    'M364-50l-2 20-4 9-1 14-4 11h17l-2-16 4-13-2-12zM385-52l-4 19 3 12-7 25h26l-6-19 2-15-6-9zM420-56l-7 26 4 14-6 20h100v-30l-20-30-12 34-14-14-10 16-13-22-9 12z',
  );
  line(pen, shaded, 0.6, 'M355-24l7 1M372-34l8 1M371-15l7-1M401-30l10 1M402-12l8-1M350-7l6 1');
  if (lane === 'near')
    fill(pen, palette.turf, 'M355-41l8-3 7 2 8-5 9 2 9-5 12 3 12-3 14-2 18-6 20 3 36-2v-20H355z');
  else line(pen, `${palette.turf}88`, 7, 'M358-44l6-5 14-3 12-4 26 1 16-8 30-4 46 6');
  pen.restore();
  const surf = [352, 372, 398, 428, 462, 494].map((x, index) => sliver(x, 1.6 + index * 0.4, 12 + index, 3));
  fill(pen, palette.foam, surf.join(''));
}

function paintLighthouse(pen: Pen, { gloom }: Palette): void {
  const [wall, stripe] = gloom ? ['#b9b3c4', '#7d3048'] : [INK.paper, INK.red];
  fill(pen, wall, 'M-6 1l2-29h8l2 29zM6 0v-9h15v9z');
  fill(pen, stripe, 'M-5.6-5l.4-6h10.4l.4 6zM-4.8-17l.4-6h8.8l.4 6zM-4.5-34l4.5-5 4.5 5zM5-9l4-5h9l5 5z');
  fill(pen, INK.print, 'M-6-29.5h12v1.8h-12zM10-7h2.5v3H10zM15.5-7H18v3h-2.5z');
  fill(pen, INK.amber, 'M-3-34h6v4.5h-6z');
  if (!gloom) return;
  const beam = blend(pen.createLinearGradient(-48, 0, 48, 0), ['#ffe9a000', '#ffe9a0b0', '#ffe9a000']);
  fill(pen, beam, 'M0-32l-48-7v14zM0-32l48-7v14z');
  glow(pen, '#ffe9a0', 0, -32, 15);
}
