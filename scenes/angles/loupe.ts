import { bearing, pointOf, polar, wedgeOf } from '../../engine/puzzles/angles/drawing/plane.js';
import type { Angle, Letter } from '../../engine/puzzles/angles/figure.js';
import { PAPER } from '../puzzles/paper.js';
import { centreOf, clamp, rectAround, type Point, type Rect } from '../stage/geometry.js';
import { paintText, setShadow, traceCircle, traceRounded, type Pen } from '../stage/painting.js';
import type { Composer } from './composer.js';
import { INKS, paintArc, paintRays, paintWedge } from './ink.js';
import { degrees } from './wording.js';

const LARGEST_RADIUS = 135;

/** One vertex, enlarged over the figure so that each of its angles is big enough for a finger. */
export class Loupe {
  readonly rect: Rect;
  private readonly centre: Point;
  private readonly radius: number;

  constructor(
    private readonly composer: Composer,
    private readonly vertex: Letter,
    private readonly from: Point,
    area: Rect,
    private readonly unit: number,
  ) {
    this.radius = Math.min(LARGEST_RADIUS * unit, Math.min(area.width, area.height) / 2 - 4 * unit);
    const middle = centreOf(area);
    const [slackX, slackY] = [
      area.width / 2 - this.radius - 4 * unit,
      area.height / 2 - this.radius - 4 * unit,
    ];
    this.centre = {
      x: clamp(from.x, middle.x - slackX, middle.x + slackX),
      y: clamp(from.y, middle.y - slackY, middle.y + slackY),
    };
    this.rect = rectAround(this.centre, 2 * this.radius);
  }

  /** The angles between neighbouring rays, each with the square that picks it. */
  sectors(): { angle: Angle; rect: Rect }[] {
    const { topology } = this.composer.chase;
    return this.composer
      .anglesAt(this.vertex)
      .filter((angle) => topology.isSimple(angle))
      .map((angle) => {
        const { start, size } = wedgeOf(topology.figure, angle);
        const reach = this.radius * (size < 45 ? 0.6 : 0.46);
        const side = clamp(
          reach * Math.sin((Math.min(size, 80) * Math.PI) / 360) * 1.8,
          26 * this.unit,
          80 * this.unit,
        );
        return { angle, rect: rectAround(polar(this.centre, start + size / 2, reach), side) };
      });
  }

  /** `opened` runs from 0 to 1 as the glass grows out of its vertex. */
  paint(pen: Pen, area: Rect, pointed: Angle | undefined, opened: number): void {
    const { centre, radius, unit } = this;
    const { topology } = this.composer.chase;
    const { figure } = topology;
    pen.save();
    traceRounded(pen, area, 8 * unit);
    pen.fillStyle = `rgba(253,250,241,${0.55 * opened})`;
    pen.fill();
    pen.translate(
      this.from.x + (centre.x - this.from.x) * opened,
      this.from.y + (centre.y - this.from.y) * opened,
    );
    pen.scale(opened, opened);
    pen.translate(-centre.x, -centre.y);

    traceCircle(pen, centre, radius);
    setShadow(pen, 'rgba(60,45,20,.4)', 10 * unit, 2 * unit);
    pen.fillStyle = '#fffefa';
    pen.fill();
    pen.shadowColor = 'transparent';
    paintArc(pen, { vertex: centre, start: 0, size: 360, radius }, '#b08d3c', 3 * unit);

    const arcOf = (angle: Angle, share: number) => ({
      ...wedgeOf(figure, angle),
      vertex: centre,
      radius: radius * share,
    });
    const sectors = this.sectors().map((sector) => ({ ...sector, ...this.faceOf(sector.angle) }));
    for (const { angle, ink } of sectors) {
      paintWedge(pen, arcOf(angle, 0.74), ink.wash);
      paintArc(pen, arcOf(angle, 0.74), ink.line, unit);
    }
    if (pointed) {
      paintWedge(pen, arcOf(pointed, 0.78), INKS.chosen.wash);
      paintArc(pen, arcOf(pointed, 0.78), INKS.chosen.line, 2.5 * unit);
    }
    paintRays(pen, figure, this.vertex, centre, radius * 0.8, 2.2 * unit);
    for (const end of topology.raysAt(this.vertex)) {
      const direction = bearing(pointOf(figure, this.vertex), pointOf(figure, end));
      paintText(pen, end, polar(centre, direction, radius * 0.89), {
        size: Math.min(17 * unit, radius * 0.17),
        colour: PAPER.pencil,
      });
    }
    for (const { rect, text, ink } of sectors) {
      paintText(pen, text, centreOf(rect), {
        size: 16 * unit,
        weight: 600,
        colour: ink.line,
        maxWidth: rect.width * 1.1,
      });
    }
    traceCircle(pen, centre, 11 * unit);
    pen.fillStyle = PAPER.pencil;
    pen.fill();
    paintText(pen, this.vertex, centre, { size: 14 * unit, weight: 600, colour: '#fff' });
    pen.restore();
  }

  private faceOf(angle: Angle) {
    const { proof, target, answer, chase } = this.composer;
    const value = proof.known.get(angle);
    if (typeof value === 'number')
      return { text: degrees(value), ink: chase.given.has(angle) ? INKS.given : INKS.found };
    if (angle === target) return { text: answer === null ? '?' : degrees(answer), ink: INKS.wanted };
    return { text: '…', ink: INKS.faded };
  }
}
