import { range } from '../../engine/core/lists.js';
import { rectAround } from '../stage/geometry.js';
import { paintText, traceRounded, type Pen } from '../stage/painting.js';
import { DEPTH, figure, Panorama, pose, Readout, type Easel, type Image } from './easel.js';
import { brassOver } from './housing.js';
import type { Layout } from './layout.js';
import { INK } from './palette.js';
import { disc, fill, glow, line } from './print.js';
import { LEAN, slantOf } from './projection.js';
import { halfPanorama } from './seascape.js';

export type Tube = 'ready' | 'running' | 'empty';

/** The dial is drawn about its hub, with this radius. */
const RADIUS = 50;
const SCALE_HEIGHT = 30;
const ORIGIN = { x: 0, y: 0 };

const signed = (degrees: number): string =>
  `${degrees < 0 ? '−' : degrees > 0 ? '+' : ''}${Math.abs(degrees)}°`;

function paintScale(pen: Pen, { lens, unit }: Layout): void {
  const [half, bottom] = [halfPanorama(lens), lens.y + SCALE_HEIGHT * unit];
  fill(pen, '#12222a', `M${-half} ${lens.y - 1}H${half}V${bottom}H${-half}z`);
  let ticks = `M${-half} ${bottom}H${half}`;
  const labelEvery = lens.scale * 50 > 55 * unit ? 5 : 10;
  for (let degree = -50; degree <= 50; degree++) {
    const x = degree * 10 * lens.scale;
    ticks += `M${x} ${bottom}v${-(degree % 5 ? 4 : 8) * unit}`;
    const style = { size: 12 * unit, weight: 600, colour: Math.abs(degree) > 20 ? INK.muted : INK.paper };
    if (degree % labelEvery === 0) paintText(pen, `${Math.abs(degree)}`, { x, y: lens.y + 13 * unit }, style);
  }
  line(pen, `${INK.paper}c0`, unit, ticks);
}

function paintDial(pen: Pen): void {
  const half = (radius: number) => `M${-radius} 0a${radius} ${radius} 0 0 1 ${2 * radius} 0z`;
  const brass = brassOver(pen, { x: -54, y: -54, width: 108, height: 70 });
  fill(pen, '#241605', half(RADIUS + 1));
  fill(pen, brass, half(RADIUS));
  fill(pen, INK.well, half(RADIUS - 4));
  for (let degree = -80; degree <= 80; degree += 10) {
    const [across, up] = [Math.sin((degree * Math.PI) / 180), -Math.cos((degree * Math.PI) / 180)];
    const inner = degree % 30 ? 39 : 34;
    line(
      pen,
      degree ? INK.paper : INK.amber,
      degree % 30 ? 0.8 : 1.5,
      `M${across * inner} ${up * inner}L${across * 43} ${up * 43}`,
    );
  }
  line(pen, '#62e08b44', 0.7, half(27) + half(15));
  traceRounded(pen, { x: -RADIUS - 4, y: -2, width: 2 * RADIUS + 8, height: 22 }, 6);
  pen.fillStyle = brass;
  pen.fill();
  pen.strokeStyle = '#241605';
  pen.lineWidth = 1;
  pen.stroke();
  for (const x of [-50, 10]) {
    traceRounded(pen, { x, y: 1.5, width: 40, height: 15 }, 3.5);
    pen.fillStyle = INK.well;
    pen.fill();
  }
}

/** The lamp differs in shape as well as colour: a dot when ready, a chevron while a torpedo runs. */
function paintTube(pen: Pen, tube: Tube, word: string): void {
  const ink = { ready: INK.green, running: INK.amber, empty: '#51625f' }[tube];
  disc(pen, '#241605', 0, 0, 9.5);
  disc(pen, INK.brass, 0, 0, 8.5);
  if (tube !== 'empty') glow(pen, ink, 0, 0, 17);
  disc(pen, ink, 0, 0, 6.5);
  if (tube === 'ready') disc(pen, '#f2fff4', 0, 0, 2.8);
  if (tube === 'running') line(pen, '#4b2a05', 1.8, 'M-3.2 1.8 0-2l3.2 3.8');
  const colour = tube === 'empty' ? INK.muted : ink;
  paintText(pen, word, { x: 30, y: 9 }, { size: 9, weight: 700, colour, maxWidth: 35 });
}

/** The bearing scale along the top of the lens, and the gyro dial at its foot. */
export class Gauges {
  private readonly scale: Panorama;
  private readonly needle: Image;
  private readonly chevrons: Image[];
  private readonly tubes = new Map<Tube, Image>();
  private readonly course: Readout<number>;

  constructor(
    private readonly easel: Easel,
    private readonly layout: Layout,
    wordFor: (tube: Tube) => string,
  ) {
    const { lens, unit, dial } = layout;
    const half = halfPanorama(lens);
    const band = { x: -half, y: lens.y - 1, width: 2 * half, height: (SCALE_HEIGHT + 1) * unit + 1 };
    this.scale = new Panorama(easel, band, DEPTH.glass, (pen) => paintScale(pen, layout));
    const mark = figure(easel, 'mark', rectAround(ORIGIN, 16, 20), unit, (pen) => {
      line(pen, INK.well, 2, 'M0-8 6 6H-6z');
      fill(pen, INK.amber, 'M0-8 6 6H-6z');
    });
    pose(easel, mark.setDepth(DEPTH.panel), dial.x, lens.y + (SCALE_HEIGHT + 2) * unit);

    const zoom = dial.radius / RADIUS;
    const part = (name: string, width: number, height: number, paint: (pen: Pen) => void) =>
      pose(
        easel,
        figure(easel, name, rectAround(ORIGIN, width, height), zoom, paint),
        dial.x,
        dial.y,
      ).setDepth(DEPTH.panel);
    this.chevrons = range(3).map(() =>
      part('chevron', 20, 14, (pen) => {
        line(pen, `${INK.well}90`, 4.4, 'M-6.5 3.5 0-3l6.5 6.5');
        line(pen, INK.amber, 2.4, 'M-6.5 3.5 0-3l6.5 6.5');
      }),
    );
    part('dial', 112, 104, paintDial);
    this.needle = part('needle', 10, 92, (pen) => fill(pen, '#ff6a45', 'M0-45 3.4 0h-6.8z'));
    for (const tube of ['ready', 'running', 'empty'] as const)
      this.tubes.set(
        tube,
        part(tube, 100, 36, (pen) => paintTube(pen, tube, wordFor(tube))),
      );
    const centre = { x: dial.x - 30 * zoom, y: dial.y + 9 * zoom };
    this.course = new Readout(easel, rectAround(centre, 40 * zoom, 16 * zoom), (pen, degrees) =>
      paintText(pen, signed(degrees), centre, { size: 12 * zoom, weight: 600, colour: INK.paper }),
    );
  }

  show(bearing: number, tube: Tube, seconds: number): void {
    const { lens, dial } = this.layout;
    const slant = slantOf(lens, bearing);
    this.scale.slide(dial.x - bearing * lens.scale);
    this.needle.setRotation(slant);
    this.chevrons.forEach((chevron, index) => {
      const share = (seconds * 0.7 + (index + 0.5) / 3) % 1;
      const out = dial.radius * (1.05 + 0.85 * share);
      const alpha = tube === 'ready' ? Math.min(1, 1.6 * Math.sin(share * Math.PI)) : 0;
      const [x, y] = [dial.x + Math.sin(slant) * out, dial.y - Math.cos(slant) * out];
      pose(this.easel, chevron, x, y, alpha, 1 - 0.3 * share).setRotation(slant);
    });
    for (const [name, image] of this.tubes) image.setVisible(name === tube);
    this.course.show(Math.sign(bearing) * Math.round((Math.abs(bearing) * (1 + LEAN)) / 10));
  }
}
