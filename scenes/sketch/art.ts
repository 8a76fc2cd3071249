import { at, range } from '../../engine/core/lists.js';
import { paintIcon } from '../stage/buttons.js';
import { centreOf, inset, type Point, type Rect, type Size } from '../stage/geometry.js';
import type { IconName } from '../stage/icons.js';
import { font } from '../stage/fonts.js';
import { paintText, setShadow, traceCircle, traceRounded, type Pen } from '../stage/painting.js';
import { EMOJI, EMOJI_FONTS } from './emoji.js';
import { unitOf } from './layout.js';

// A designer's desk: paper taped to a blueprint, with cards and crayons on it.

export const GRAPHITE = '#26242e';
export const CHALK = '#f4f8ff';
export const GOLD = '#ffd55c';
export const GREEN = '#17753a';
export const RED = '#b3261e';
/** Those of the seats' marks. */
const SEAT_COLOURS = ['#c2410c', '#1d5fc4', '#17753a', '#7b3fc4', '#c2256e', '#0b7285', '#8a5a00', '#4b5563'];

export const paperColour = (dark: boolean): string => (dark ? '#ece6d6' : '#fffdf6');

export function paintDesk(pen: Pen, size: Size, dark: boolean): void {
  const { width, height } = size;
  const [unit, reach] = [unitOf(size), Math.max(width, height)];
  const light = pen.createRadialGradient(width / 2, height * 0.4, 0, width / 2, height * 0.4, reach * 0.8);
  light.addColorStop(0, dark ? '#1c3c63' : '#2c64a3');
  light.addColorStop(1, dark ? '#0d1c31' : '#193c6b');
  traceRounded(pen, { x: 0, y: 0, width, height }, 12 * unit);
  pen.fillStyle = light;
  pen.fill();
  pen.clip();
  const step = 18 * unit;
  for (const line of range(Math.ceil(reach / step))) {
    pen.fillStyle = `rgba(255,255,255,${line % 5 === 0 ? 0.11 : 0.045})`;
    pen.fillRect(line * step, 0, unit, height);
    pen.fillRect(0, line * step, width, unit);
  }
  pen.strokeStyle = pen.fillStyle = 'rgba(255,255,255,.16)';
  pen.lineWidth = 1.2 * unit;
  for (const orbit of [0.3, 0.62, 0.98]) {
    const [radius, angle] = [reach * orbit, orbit * 1.1];
    pen.setLineDash([7 * unit, 6 * unit]);
    traceCircle(pen, { x: 0, y: height }, radius);
    pen.stroke();
    traceCircle(pen, { x: radius * Math.sin(angle), y: height - radius * Math.cos(angle) }, 5 * unit);
    pen.fill();
  }
}

export function paintCard(pen: Pen, rect: Rect, colour: string, radius: number): void {
  const lift = Math.min(rect.height, 120) * 0.04;
  pen.save();
  setShadow(pen, 'rgba(4,14,32,.45)', lift * 2, lift);
  traceRounded(pen, rect, radius);
  pen.fillStyle = colour;
  pen.fill();
  pen.restore();
}

export function paintPaper(pen: Pen, rect: Rect, dark: boolean): void {
  const tape = rect.width * 0.075;
  paintCard(pen, rect, paperColour(dark), rect.width * 0.012);
  for (const side of [0, 1]) {
    pen.save();
    pen.translate(rect.x + rect.width * (0.016 + side * 0.968), rect.y + rect.width * 0.016);
    pen.rotate(side ? 0.75 : -0.75);
    pen.fillStyle = 'rgba(255,213,92,.8)';
    pen.fillRect(-tape / 2, -tape * 0.17, tape, tape * 0.34);
    pen.restore();
  }
}

/** Its tip is at `tip`, and `angle` is the way that its body lies from there. */
export function paintCrayon(
  pen: Pen,
  tip: Point,
  length: number,
  colour: string,
  angle = -Math.PI / 4,
): void {
  pen.save();
  pen.translate(tip.x, tip.y);
  pen.rotate(angle);
  pen.scale(length / 100, length / 100);
  const body = new Path2D('M2-3 26-12h4v-2h66q4 0 4 4v20q0 4-4 4H30v-2h-4L2 3q-4-3 0-6z');
  pen.lineJoin = 'round';
  pen.lineWidth = 6;
  pen.strokeStyle = '#fffdf6';
  pen.stroke(body);
  pen.fillStyle = colour;
  pen.fill(body);
  pen.fillStyle = 'rgba(255,255,255,.28)';
  pen.fillRect(36, -14, 54, 28);
  pen.fillStyle = 'rgba(255,255,255,.85)';
  pen.fill(
    new Path2D('M40-14h4v28h-4zM82-14h4v28h-4zm-19 5 2.6 6.4L72 0l-6.4 2.6L63 9l-2.6-6.4L54 0l6.4-2.6z'),
  );
  pen.restore();
}

/** On one line, or on two where one would be set too small. */
export function paintWords(pen: Pen, text: string, area: Rect, size: number, colour = GRAPHITE): void {
  const centre = centreOf(area);
  const words = text.split(' ');
  pen.font = font(size, 600);
  const isLong = words.length > 1 && pen.measureText(text).width * 0.85 > area.width;
  const half = Math.floor(words.length / 2);
  const rows = isLong ? [words.slice(0, half).join(' '), words.slice(half).join(' ')] : [text];
  const fitted = Math.min(size, area.height / rows.length / 1.05);
  rows.forEach((row, index) => {
    const y = centre.y + (index - (rows.length - 1) / 2) * fitted * 1.08;
    paintText(pen, row, { x: centre.x, y }, { size: fitted, colour, weight: 600, maxWidth: area.width });
  });
}

function paintEmoji(pen: Pen, subject: string, { x, y }: Point, size: number): void {
  pen.font = `${size}px ${EMOJI_FONTS}`;
  pen.fillStyle = GRAPHITE;
  pen.textAlign = 'center';
  pen.textBaseline = 'alphabetic';
  pen.fillText(EMOJI.get(subject) ?? '', x, y + size * 0.36);
}

/** A subject's picture and word: side by side on a low card, and one above the other on a tall one. */
export function paintSubject(pen: Pen, card: Rect, subject: string, word: string, unit: number): void {
  const { x, y, width, height } = inset(card, 4 * unit);
  if (width > height * 2.3) {
    const room = Math.min(height, width * 0.34);
    paintEmoji(pen, subject, { x: x + room * 0.55, y: y + height / 2 }, room * 0.76);
    const area = { x: x + room * 1.12, y, width: width - room * 1.16, height };
    return paintWords(pen, word, area, Math.min(18 * unit, height * 0.46));
  }
  const words = Math.min(height * 0.46, 38 * unit);
  const room = Math.min(height - words, width * 0.75);
  const top = y + (height - words - room) / 2;
  paintEmoji(pen, subject, { x: x + width / 2, y: top + room * 0.54 }, room * 0.84);
  paintWords(pen, word, { x, y: top + room, width, height: words }, Math.min(18 * unit, words * 0.6));
}

export function paintBadge(pen: Pen, centre: Point, radius: number, colour: string, icon?: IconName): void {
  traceCircle(pen, centre, radius);
  pen.fillStyle = colour;
  pen.fill();
  pen.strokeStyle = '#ffffff';
  pen.lineWidth = radius * 0.16;
  pen.stroke();
  if (icon) paintIcon(pen, icon, centre, radius * 1.5, '#ffffff');
}

export const seatColour = (seat: number): string => at(SEAT_COLOURS, seat);

export function paintCaption(pen: Pen, text: string, { x, y, width, height }: Rect, colour = CHALK): void {
  const style = { size: height * 0.62, colour, weight: 600, align: 'left', maxWidth: width } as const;
  paintText(pen, text, { x, y: y + height / 2 }, style);
}

export function paintClock(pen: Pen, rect: Rect, text: string, isUrgent: boolean): void {
  traceRounded(pen, rect, rect.height / 2);
  pen.fillStyle = isUrgent ? RED : 'rgba(5,16,36,.6)';
  pen.fill();
  const style = { size: rect.height * 0.56, colour: CHALK, weight: 600, maxWidth: rect.width * 0.82 };
  paintText(pen, text, centreOf(rect), style);
}
