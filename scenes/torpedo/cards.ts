import { SHIPS } from '../../engine/arcade/torpedo/sea.js';
import type { Tally } from '../../engine/arcade/torpedo/types.js';
import { centreOf, rectAround, type Rect } from '../stage/geometry.js';
import { paintText, setShadow, traceRounded, type Pen } from '../stage/painting.js';
import { Readout, type Easel } from './easel.js';
import { drawShip, KINDS, type Fleet } from './fleet.js';
import type { Layout } from './layout.js';
import { INK } from './palette.js';
import { fill, line, star } from './print.js';

export interface Notice {
  readonly title: string;
  readonly text: string;
}

export interface RoundReport extends Notice {
  readonly hits: Tally['hits'];
  /** Empty while the card still ignores fire. */
  readonly prompt: string;
}

// Both cards are drawn about their centres, in these units.
const NOTICE = { width: 250, height: 58 };
const REPORT = { width: 320, height: 190 };
const MARGIN = 10;

function paintPaper(pen: Pen, area: Rect, size: typeof NOTICE): void {
  const { x, y } = centreOf(area);
  const zoom = area.width / (size.width + 2 * MARGIN);
  pen.transform(zoom, 0, 0, zoom, x, y);
  traceRounded(pen, rectAround({ x: 0, y: 0 }, size.width, size.height), 7);
  setShadow(pen, '#0008', 6, 2);
  pen.fillStyle = INK.paper;
  pen.fill();
  pen.shadowColor = 'transparent';
  const [width, height] = [size.width - 9, size.height - 9];
  line(pen, INK.print, 0.9, `M${-width / 2} ${-height / 2}h${width}v${height}h${-width}z`);
}

function paintTitle(pen: Pen, title: string, y: number, width: number): void {
  paintText(
    pen,
    title.toUpperCase(),
    { x: 0, y },
    { size: 20, weight: 700, colour: '#c23a26', maxWidth: width - 70 },
  );
  for (const side of [-1, 1])
    fill(
      pen,
      INK.print,
      star(side * (width / 2 - 21), y, 5, (corner) => (corner % 2 ? 2.7 : 6.5)),
    );
}

const paintLine = (pen: Pen, text: string, y: number, size: number, maxWidth: number, colour = INK.print) =>
  paintText(pen, text, { x: 0, y }, { size, weight: 600, colour, maxWidth });

function paintReport(pen: Pen, fleet: Fleet, { title, text, hits, prompt }: RoundReport): void {
  paintTitle(pen, title, -69, REPORT.width);
  paintLine(pen, text, -45, 14, 290);
  KINDS.forEach((kind, index) => {
    pen.save();
    pen.translate((index - 1.5) * 74, 6);
    pen.globalAlpha = hits[kind] ? 1 : 0.4;
    paintLine(pen, `${hits[kind]} × ${SHIPS[kind].points}`, 17, 14, 68);
    line(pen, '#3f97a4', 1.6, 'M-33 1.5q4 2.5 8.25 0t8.25 0 8.25 0 8.25 0 8.25 0 8.25 0 8.25 0 8.25 0');
    const zoom = Math.min(1.1, 32 / SHIPS[kind].halfWidth);
    pen.scale(zoom, zoom);
    drawShip(pen, fleet, kind);
    pen.restore();
  });
  traceRounded(pen, rectAround({ x: 0, y: 63 }, 280, 32), 16);
  pen.fillStyle = prompt ? '#c23a26' : '#e8dcbc';
  pen.fill();
  if (prompt) paintLine(pen, prompt, 63, 14, 256, '#fffaf0');
}

/** Printed cards over the lens: a notice in the sky, and the report between rounds. */
export class Cards {
  private readonly notice: Readout<Notice>;
  private readonly report: Readout<RoundReport>;

  constructor(easel: Easel, { lens, unit }: Layout, fleet: Fleet) {
    const { x, y } = centreOf(lens);
    const areaOf = ({ width, height }: typeof NOTICE, level: number, zoom: number) =>
      rectAround({ x, y: level }, (width + 2 * MARGIN) * zoom, (height + 2 * MARGIN) * zoom);
    const inSky = areaOf(NOTICE, (lens.y + 36 * unit + lens.horizon) / 2, unit * 1.08);
    this.notice = new Readout(easel, inSky, (pen, { title, text }) => {
      paintPaper(pen, inSky, NOTICE);
      paintTitle(pen, title, -9, NOTICE.width);
      paintLine(pen, text, 13, 12, NOTICE.width - 24);
    });
    const overSea = areaOf(REPORT, y - 10 * unit, Math.min(lens.width / 350, lens.height / 310));
    this.report = new Readout(easel, overSea, (pen, report) => {
      paintPaper(pen, overSea, REPORT);
      paintReport(pen, fleet, report);
    });
  }

  show(notice: Notice | null, report: RoundReport | null, reportAlpha: number): void {
    this.notice.image.setVisible(notice !== null);
    this.report.image.setVisible(report !== null).setAlpha(reportAlpha);
    if (notice) this.notice.show(notice);
    if (report) this.report.show(report);
  }
}
