import { LANES, SHIPS } from '../../engine/arcade/torpedo/sea.js';
import type { ShipKind } from '../../engine/arcade/torpedo/types.js';
import { range } from '../../engine/core/lists.js';
import { seededRandom } from '../../engine/core/random.js';
import { clamp, rectAround } from '../stage/geometry.js';
import { font } from '../stage/fonts.js';
import { paintText, type Pen } from '../stage/painting.js';
import type { Impact, Wake } from './aftermath.js';
import { DEPTH, depthAt, figure, pose, type Easel, type Image } from './easel.js';
import { KINDS } from './fleet.js';
import { INK, type Palette } from './palette.js';
import { blend, disc, fill, glow, sliver, star } from './print.js';
import { footOf, mix, project, projectTorpedo, REACH, reachAt, type Lens } from './projection.js';

/** The wake has a lamp for every second tick, and so one in each lane. */
const LAMP_RUNS = range(LANES.far.run / 2).map((lamp) => 2 * (lamp + 1));
const LAMP_GLOW_TICKS = 26;
const ORIGIN = { x: 0, y: 0 };

function paintLamp(pen: Pen): void {
  pen.scale(1, 0.55);
  glow(pen, '#c8ffd9', 0, 0, 16);
  disc(pen, '#12604fcc', 0, 0.8, 7);
  disc(pen, '#8ff5b4', 0, 0, 6);
  disc(pen, '#ffffff', 0, 0, 3.8);
}

function paintFlash(pen: Pen): void {
  const random = seededRandom(4);
  glow(pen, '#ffb347', 0, -10, 50);
  [INK.red, INK.orange, INK.amber, '#fffbe6'].forEach((ink, layer) => {
    const size = 36 - layer * 7.5;
    const radiusAt = (corner: number) => size * (corner % 2 ? 0.5 : mix(0.72, 1.1, random()));
    fill(pen, ink, star(0, -9 + layer, 12 - layer, radiusAt));
  });
  pen.globalCompositeOperation = 'destination-out';
  pen.fillStyle = blend(pen.createLinearGradient(0, 0, 0, 5), ['#0000', '#000']);
  pen.fillRect(-50, 0, 100, 50);
}

function paintPlume(pen: Pen, ink: string): void {
  fill(
    pen,
    ink,
    'M-16 1Q-13-9-21-20Q-11-17-8-9Q-8-24-13-36Q-5-31-3-21Q-3-38 0-50Q4-38 3-21Q6-32 14-38Q8-24 8-9Q12-16 21-19Q13-9 16 1z',
  );
  for (const [x, y] of [
    [-23, -25],
    [-15, -42],
    [-5, -49],
    [7, -47],
    [17, -43],
    [24, -24],
  ] as const)
    disc(pen, ink, x, y, 1.5);
}

function paintSmoke(pen: Pen): void {
  const puffs = [
    [0, 8, 6],
    [-4, -1, 8],
    [6, -7, 9],
    [-7, -13, 10],
    [5, -20, 11],
  ] as const;
  for (const [x, y, radius] of puffs) disc(pen, '#b5593a', x, y + 1.5, radius);
  for (const [x, y, radius] of puffs) disc(pen, '#2d2833', x, y, radius);
  for (const [x, y, radius] of puffs) disc(pen, '#453e4b', x - 1.5, y - 2, radius * 0.6);
}

/** The fire's light, broken up by the water, down `length` units. */
function paintColumn(pen: Pen, length: number): void {
  const random = seededRandom(9);
  for (let y = 2; y < length; y += 1.8 + y * 0.035 * mix(0.5, 1.7, random())) {
    const [share, half] = [y / length, (15 + 22 * (y / length)) * mix(0.35, 1.25, random())];
    const x = mix(-1, 1, random()) * (4 + 12 * share);
    pen.globalAlpha = 1 - share * 0.8;
    fill(pen, INK.orange, sliver(x, y, half * 1.35, 2.4 + y * 0.035));
    fill(pen, '#ffe9a0', sliver(x, y, half * 0.7, 1.6 + y * 0.025));
  }
}

function paintPoints(pen: Pen, text: string): void {
  pen.font = font(20, 700);
  pen.textAlign = 'center';
  pen.strokeStyle = INK.print;
  pen.lineJoin = 'round';
  pen.lineWidth = 4.5;
  pen.strokeText(text, 0, 7);
  paintText(pen, text, ORIGIN, { size: 20, weight: 700, colour: INK.amber });
}

/** The wake that lights lamp by lamp, and the burst or splash at its end. */
export class Fireworks {
  private readonly lamps: Image[];
  private readonly head: Image;
  private readonly burst: Record<'shadow' | 'column' | 'smoke' | 'plume' | 'flash', Image>;
  private readonly points = new Map<ShipKind, Image>();
  /** A burst is drawn larger than life where the ships are small. */
  private readonly size: number;

  constructor(
    private readonly easel: Easel,
    private readonly lens: Lens,
    { foam }: Palette,
  ) {
    const size = (this.size = Math.max(lens.scale, lens.stroke));
    const depth = footOf(lens).y - lens.horizon;
    const lamp = () => figure(easel, 'lamp', rectAround(ORIGIN, 32, 18), depth / 175, paintLamp);
    this.lamps = LAMP_RUNS.map((run) => lamp().setDepth(depthAt(reachAt(run))));
    this.head = lamp();
    const length = depth / size;
    const shadow = easel.stamp('shadow', { width: 64, height: 64 }, (pen) =>
      fill(pen, '#090c24', 'M0 0h64v64H0z'),
    );
    this.burst = {
      shadow: shadow.setPosition(footOf(lens).x, lens.y + lens.height / 2).setDepth(DEPTH.shadow),
      column: figure(easel, 'column', { x: -90, y: 0, width: 180, height: length }, size, (pen) =>
        paintColumn(pen, length),
      ),
      smoke: figure(easel, 'smoke', { x: -20, y: -33, width: 40, height: 50 }, size, paintSmoke),
      plume: figure(easel, 'plume', { x: -27, y: -52, width: 54, height: 54 }, size, (pen) =>
        paintPlume(pen, foam),
      ),
      flash: figure(easel, 'flash', { x: -50, y: -60, width: 100, height: 66 }, size, paintFlash),
    };
    shadow.setDisplaySize(lens.width * 1.05, lens.height * 1.05);
    for (const kind of KINDS) {
      const paint = (pen: Pen) => paintPoints(pen, `+${SHIPS[kind].points}`);
      this.points.set(kind, figure(easel, `points-${kind}`, rectAround(ORIGIN, 70, 28), lens.stroke, paint));
    }
    const { column, smoke, plume, flash } = this.burst;
    for (const image of [column, smoke, plume, flash, ...this.points.values()]) image.setDepth(DEPTH.fire);
  }

  showWake(bearing: number, wake: Wake | null): void {
    const light = (image: Image, run: number, alpha: number, zoom: number) => {
      if (!wake || alpha <= 0) return void image.setVisible(false);
      const { x, y } = projectTorpedo(this.lens, bearing, { bearing: wake.bearing, run });
      pose(this.easel, image, x, y, Math.min(1, alpha), zoom * mix(1, 0.24, reachAt(run)));
    };
    const run = wake?.run ?? 0;
    LAMP_RUNS.forEach((lampRun, index) => {
      const age = (run - lampRun + 2 * (wake?.ticksSinceEnd ?? 0)) / LAMP_GLOW_TICKS;
      const image = this.lamps[index];
      if (image) light(image, lampRun, lampRun > run ? 0 : 1.3 * (1 - age), 1 - 0.35 * age);
    });
    light(this.head, run, wake?.ticksSinceEnd === 0 ? 1 : 0, 1.45);
    const depth = depthAt(reachAt(Math.floor(run))) + 0.1;
    if (this.head.depth !== depth) this.head.setDepth(depth);
  }

  /** When `calm`, nothing flies or swells, and the shadow is faint. */
  showImpact(bearing: number, impact: Impact | null, calm: boolean): void {
    for (const image of [...Object.values(this.burst), ...this.points.values()]) image.setVisible(false);
    if (!impact || impact.progress < 0 || impact.progress >= 1) return;
    const { easel, lens, size } = this;
    const { shadow, column, smoke, plume, flash } = this.burst;
    const { struck, course, progress } = impact;
    const reach = REACH[struck ? SHIPS[struck].lane : 'far'];
    const { x, y } = project(lens, bearing, course, reach);
    const moment = calm ? 0.3 : progress;
    const fade = (from: number, to: number) => clamp((to - progress) / (to - from), 0, 1);
    const swell = (until: number) => 1 - (1 - Math.min(1, moment / until)) ** 3;
    const zoom = struck ? mix(1.9, 0.7, reach) : 0.3;
    pose(easel, plume, x, y, fade(0.45, 0.8), zoom).scaleY *=
      Math.sin(Math.min(1, moment / 0.85) ** 0.6 * Math.PI) * 1.25;
    if (!struck) return;
    shadow.setVisible(true).setAlpha((calm ? 0.25 : 0.58) * swell(0.1) * fade(0.4, 1));
    const flicker = 1 + 0.07 * Math.sin(moment * 42);
    pose(easel, column, x, y, fade(0.45, 0.95) * swell(0.08)).scaleX *= zoom * flicker;
    pose(
      easel,
      smoke,
      x + moment * 9 * size,
      y - (12 + 30 * moment) * size * zoom,
      fade(0.6, 1),
      zoom * swell(0.9),
    );
    pose(
      easel,
      flash,
      x,
      y,
      fade(0.38, 0.55),
      zoom * flicker * mix(0.3, 1, swell(0.14)) * (1 - 1.8 * Math.min(0.6, moment) ** 2),
    );
    const label = this.points.get(struck);
    const labelX = clamp(x, lens.x + 40 * lens.stroke, lens.x + lens.width - 40 * lens.stroke);
    if (label) pose(easel, label, labelX, y - (30 + 26 * swell(0.7)) * size * zoom, fade(0.8, 1), swell(0.2));
  }
}
