import { sum } from '../../engine/core/lists.js';
import { paintButton, paintIcon, type ButtonColours } from '../stage/buttons.js';
import { centreOf, inset, type Rect } from '../stage/geometry.js';
import type { IconName } from '../stage/icons.js';
import { paintText, traceCircle, traceRounded, type Pen } from '../stage/painting.js';
import type { CraftArt } from './craft.js';
import { paintCross } from './marks.js';
import { faded, INK, TINTS } from './palette.js';

/** The plate behind a header or a place in the tray. A lit one has a thick edge as well as a colour. */
function paintPlate(pen: Pen, rect: Rect, lit: string | null, unit: number): void {
  traceRounded(pen, inset(rect, unit), 10 * unit);
  pen.fillStyle = INK.panel;
  pen.fill();
  pen.fillStyle = faded(lit ?? INK.panel, 0.12);
  pen.fill();
  pen.lineWidth = (lit ? 2 : 1) * unit;
  pen.strokeStyle = lit ?? INK.edge;
  pen.stroke();
}

export interface Pip {
  readonly length: number;
  readonly intact: boolean;
}

export interface Header {
  readonly title: string;
  /** "7 / 10", and the same at length for where there is room. */
  readonly count: string;
  readonly fullCount: string;
  readonly pips: readonly Pip[];
  readonly tint: string;
  readonly lit: boolean;
}

/** Below this height a picture of a craft is a smudge, so pips are plain bars, hollow once destroyed. */
const SMALLEST_PICTURE = 13;
const PIP_GAP = 0.4;

function paintPips(pen: Pen, art: CraftArt, row: Rect, { pips, tint }: Header): void {
  const span = sum(pips.map(({ length }) => length + PIP_GAP)) - PIP_GAP;
  const cell = Math.min(row.height, row.width / span);
  let x = centreOf(row).x - (span * cell) / 2;
  for (const { length, intact } of pips) {
    const rect = { x, y: centreOf(row).y - cell / 2, width: length * cell, height: cell };
    x += (length + PIP_GAP) * cell;
    if (cell >= SMALLEST_PICTURE) {
      pen.globalAlpha = intact ? 1 : 0.3;
      art.paint(pen, length, rect);
      pen.globalAlpha = 1;
      if (!intact) paintCross(pen, centreOf(rect), cell * 0.24, INK.bad);
      continue;
    }
    traceRounded(pen, inset(rect, intact ? 0 : 0.5), cell / 2);
    pen.fillStyle = tint;
    pen.strokeStyle = faded(INK.bad, 0.75);
    pen.lineWidth = 1;
    if (intact) pen.fill();
    else pen.stroke();
  }
}

export function paintHeader(pen: Pen, art: CraftArt, rect: Rect, header: Header, unit: number): void {
  const { title, count, fullCount, tint, lit } = header;
  paintPlate(pen, rect, lit ? tint : null, unit);
  const wide = rect.width > 300 * unit;
  const { x, y, width, height } = inset(rect, (wide ? 14 : 7) * unit);
  const heading = { colour: tint, weight: 600 };
  if (wide) {
    const line = y + height * 0.16;
    paintText(
      pen,
      title,
      { x, y: line },
      { ...heading, size: 17 * unit, align: 'left', maxWidth: width * 0.52 },
    );
    paintText(
      pen,
      fullCount,
      { x: x + width, y: line },
      { size: 15 * unit, colour: INK.text, align: 'right', maxWidth: width * 0.44 },
    );
  } else {
    const size = Math.min(13 * unit, height * 0.29);
    paintText(pen, title, { x: x + width / 2, y: y + height * 0.14 }, { ...heading, size, maxWidth: width });
    paintText(
      pen,
      count,
      { x: x + width / 2, y: y + height * 0.52 },
      { size: size * 1.2, colour: INK.text, weight: 600 },
    );
  }
  const share = wide ? 0.55 : 0.22;
  paintPips(pen, art, { x, y: y + height * (1 - share), width, height: height * share }, header);
}

export interface Chip {
  readonly title: string;
  readonly note: string;
  readonly colour: string;
  /** It is the Fire button for now. */
  readonly filled?: boolean;
}

export function paintChip(pen: Pen, rect: Rect, { title, note, colour, filled }: Chip, unit: number): void {
  const { x, y } = centreOf(rect);
  const size = Math.min(18 * unit, rect.height * 0.33);
  const maxWidth = rect.width - 14 * unit;
  traceRounded(pen, inset(rect, unit), rect.width > rect.height * 3 ? rect.height : 12 * unit);
  pen.fillStyle = filled ? colour : faded(colour, 0.12);
  pen.fill();
  pen.lineWidth = 1.5 * unit;
  pen.strokeStyle = faded(colour, 0.7);
  pen.stroke();
  paintText(
    pen,
    title,
    { x, y: note ? y - size * 0.5 : y },
    { size, colour: filled ? INK.night : colour, weight: 700, maxWidth },
  );
  paintText(
    pen,
    note,
    { x, y: y + size * 0.68 },
    {
      size: size * (filled ? 0.95 : 0.76),
      colour: filled ? INK.night : INK.muted,
      weight: filled ? 600 : 400,
      maxWidth,
    },
  );
}

export interface Slot {
  readonly length: number;
  readonly left: number;
  readonly name: string;
  /** Set while this craft is the one in hand. */
  readonly held: { readonly horizontal: boolean } | null;
}

/** A place in the tray. The craft in hand has an arrow for the way that it will lie. */
export function paintSlot(
  pen: Pen,
  art: CraftArt,
  rect: Rect,
  { length, left, name, held }: Slot,
  unit: number,
): void {
  paintPlate(pen, rect, held ? INK.gold : null, unit);
  const { x, y, width, height } = inset(rect, (rect.height > 80 * unit ? 12 : 6) * unit);
  const size = Math.min(15 * unit, Math.max(11 * unit, height * 0.22));
  const line = y + height - size * 0.45;
  const cell = Math.min(height - size, width / (width > 110 * unit ? 4 : length));
  pen.globalAlpha = left > 0 ? 1 : 0.25;
  art.paint(pen, length, {
    x: x + (width - cell * length) / 2,
    y: y + (height - size - cell) / 2,
    width: cell * length,
    height: cell,
  });
  pen.globalAlpha = 1;
  const style = { size, colour: held ? INK.gold : INK.muted, weight: 600 };
  if (left > 0) paintText(pen, `×${left}`, { x: x + width, y: line }, { ...style, align: 'right' });
  else paintIcon(pen, 'check', { x: x + width - size / 2, y: line }, size * 1.2, TINTS.near);
  const arrow = held && length > 1 ? size * 1.5 : 0;
  if (width > 75 * unit) {
    paintText(
      pen,
      name,
      { x: x + arrow, y: line },
      { ...style, weight: 400, align: 'left', maxWidth: width - size * 1.6 - arrow },
    );
  }
  if (!held || length === 1) return;
  pen.save();
  pen.translate(x + size * 0.6, line);
  pen.rotate(held.horizontal ? 0 : Math.PI / 2);
  pen.scale(size / 20, size / 20);
  pen.lineWidth = 2.4;
  pen.strokeStyle = INK.gold;
  pen.stroke(new Path2D('M-10 0h20M-5-5l-5 5 5 5M5-5l5 5-5 5'));
  pen.restore();
}

export interface Key {
  readonly icon: IconName;
  readonly text: string;
  readonly enabled: boolean;
  readonly colours: ButtonColours;
  /** The gamepad button that does the same. */
  readonly shortcut?: string;
}

/** A button with its caption under its icon, which fits four to a phone's width in any language. */
export function paintKey(pen: Pen, rect: Rect, { icon, text, enabled, colours, shortcut }: Key): void {
  const { x, y } = centreOf(rect);
  const unit = Math.min(rect.height, rect.width * 0.8);
  paintButton(pen, { rect, enabled }, colours);
  pen.globalAlpha = enabled ? 1 : 0.5;
  paintIcon(pen, icon, { x, y: y - unit * 0.15 }, unit * 0.42, colours.ink);
  paintText(
    pen,
    text,
    { x, y: y + unit * 0.25 },
    { size: unit * 0.23, colour: colours.ink, maxWidth: rect.width * 0.88 },
  );
  pen.globalAlpha = 1;
  if (!shortcut) return;
  const badge = { x: rect.x + rect.width - unit * 0.24, y: rect.y + unit * 0.24 };
  traceCircle(pen, badge, unit * 0.15);
  pen.fillStyle = INK.text;
  pen.fill();
  paintText(pen, shortcut, badge, { size: unit * 0.2, colour: INK.night, weight: 700 });
}
