import { at, range } from '../../engine/core/lists.js';
import { INKS } from '../../engine/turns/sketch/strokes.js';
import { paintButton, paintIcon } from '../stage/buttons.js';
import { centreOf, inset, type Rect } from '../stage/geometry.js';
import { paintText, traceCircle, traceRounded, type Pen } from '../stage/painting.js';
import type { Target } from '../stage/targets.js';
import {
  CHALK,
  GOLD,
  GRAPHITE,
  paintCard,
  paintCrayon,
  paintPaper,
  paintSubject,
  paperColour,
  RED,
} from './art.js';
import type { Easel } from './easel.js';
import { INK_COLOURS, LINE_WIDTHS } from './ink.js';
import { easelLayout, unitOf } from './layout.js';
import type { Page, Setting } from './types.js';

/** Real drawings seldom get this far, so until then the gauge stays out of sight. */
const GAUGE_SHOWS_BELOW = 0.4;

const sideOf = ({ width, height }: Rect): number => Math.min(width, height);

function paintTray(pen: Pen, rect: Rect, colour: string): void {
  traceRounded(pen, inset(rect, sideOf(rect) * 0.05), sideOf(rect) * 0.24);
  pen.fillStyle = colour;
  pen.fill();
}

function paintInkTool(pen: Pen, rect: Rect, ink: number, isChosen: boolean): void {
  const { x, y } = centreOf(rect);
  const length = sideOf(rect) * (isChosen ? 0.98 : 0.86);
  if (isChosen) paintTray(pen, rect, GOLD);
  paintCrayon(pen, { x: x - length * 0.37, y: y + length * 0.37 }, length, at(INK_COLOURS, ink));
}

/** Both widths, with a ring around the one in use. */
function paintWidthTool(pen: Pen, rect: Rect, { ink, width }: Easel, dark: boolean): void {
  const [{ x, y }, side] = [centreOf(rect), sideOf(rect)];
  paintTray(pen, rect, paperColour(dark));
  LINE_WIDTHS.forEach((_, each) => {
    const centre = each
      ? { x: x + side * 0.12, y: y - side * 0.12 }
      : { x: x - side * 0.2, y: y + side * 0.2 };
    const radius = side * (each ? 0.16 : 0.06);
    traceCircle(pen, centre, radius);
    pen.fillStyle = each === width ? at(INK_COLOURS, ink) : '#a9a499';
    pen.fill();
    if (each !== width) return;
    traceCircle(pen, centre, radius + side * 0.075);
    pen.strokeStyle = GRAPHITE;
    pen.lineWidth = side * 0.04;
    pen.stroke();
  });
}

function paintGauge(pen: Pen, { x, y, width, height }: Rect, left: number, unit: number): void {
  const gauge = { x: x + width * 0.2, y: y + height - 12 * unit, width: width * 0.6, height: 6 * unit };
  traceRounded(pen, gauge, 3 * unit);
  pen.fillStyle = '#d5cfbf';
  pen.fill();
  traceRounded(pen, { ...gauge, width: (gauge.width * left) / GAUGE_SHOWS_BELOW }, 3 * unit);
  pen.fillStyle = RED;
  pen.fill();
}

/** The paper, the secret subject and the crayons. `hint` is the key of a line on the paper. */
export function easelPage(
  { t, size, dark }: Setting,
  subject: string,
  easel: Easel,
  hint: string | null,
): Page {
  const layout = easelLayout(size);
  const { paper, tools, done } = layout;
  const unit = unitOf(size);
  const { strokes, inkLeft } = easel.drawing;
  const word = t(`subjects:${subject}`);
  const [widthTool, undoTool] = [at(tools, INKS), at(tools, INKS + 1)];
  const hasInk = strokes.length > 0;
  const label = t('spoken.paper', { count: strokes.length });
  const targets: Target[] = [
    { id: 'paper', rect: paper, label, enabled: true, gesture: 'hold' },
    { id: 'subject', rect: layout.subject, label: t('spoken.subject', { subject: word }), enabled: false },
    ...range(INKS).map((ink) => ({
      id: `ink:${ink}`,
      rect: at(tools, ink),
      label: t(`inks.${ink}`),
      enabled: true,
      selected: ink === easel.ink,
    })),
    { id: 'width', rect: widthTool, label: t('widths.1'), enabled: true, selected: easel.width === 1 },
    { id: 'undo', rect: undoTool, label: t('undoStroke'), enabled: hasInk },
    { id: 'done', rect: done, label: t('handIn'), enabled: hasInk, once: true },
  ];
  const paint = (pen: Pen) => {
    paintPaper(pen, paper, dark);
    paintCard(pen, layout.subject, paperColour(dark), 9 * unit);
    paintSubject(pen, layout.subject, subject, word, unit);
    for (const ink of range(INKS)) paintInkTool(pen, at(tools, ink), ink, ink === easel.ink);
    paintWidthTool(pen, widthTool, easel, dark);
    paintTray(pen, undoTool, hasInk ? paperColour(dark) : 'rgba(255,255,255,.2)');
    paintIcon(pen, 'undo', centreOf(undoTool), sideOf(undoTool) * 0.55, hasInk ? GRAPHITE : CHALK);
    const face = { rect: done, enabled: hasInk, icon: 'check', text: t('handIn') } as const;
    paintButton(pen, face, { face: GOLD, ink: GRAPHITE, edge: '#c99a1c' });
    if (inkLeft < GAUGE_SHOWS_BELOW) paintGauge(pen, paper, inkLeft, unit);
    if (hint === null) return;
    const line = { x: centreOf(paper).x, y: paper.y + paper.height - 24 * unit };
    paintText(pen, t(hint), line, { size: 14 * unit, colour: '#625e55', maxWidth: paper.width * 0.94 });
  };
  return { paint, targets, papers: [{ rect: paper, strokes }], clock: layout.clock };
}
