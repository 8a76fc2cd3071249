import { wedgeOf } from '../../engine/puzzles/angles/drawing/plane.js';
import type { Figure } from '../../engine/puzzles/angles/figure.js';
import { PAPER, PAPER_BUTTON } from '../puzzles/paper.js';
import { paintButton, paintIcon, type ButtonColours } from '../stage/buttons.js';
import { centreOf, inset, type Rect } from '../stage/geometry.js';
import { font } from '../stage/fonts.js';
import { paintText, type Pen } from '../stage/painting.js';
import type { Controls, Key } from './controls.js';
import { paintRays, paintWedge } from './ink.js';
import { CHIP_ICON, CHIP_TEXT, type Panel, type PlacedKey } from './panel.js';

const COLOURS: Record<NonNullable<Key['look']>, ButtonColours> = {
  primary: { face: PAPER.blue, ink: '#fff', edge: '#17407e' },
  quiet: { ...PAPER_BUTTON, face: '#f1ecdd' },
  cited: { face: PAPER.blueWash, ink: PAPER.blue, edge: PAPER.blue },
};

export interface PanelState {
  readonly unit: number;
  readonly figure: Figure;
  readonly pointed: string | null;
  /** How far a refused entry is pushed aside just now. */
  readonly shake: number;
}

export function paintPanel(pen: Pen, controls: Controls, { head, keys }: Panel, state: PanelState): void {
  paintHead(pen, controls, { ...head, x: head.x + state.shake }, state.unit);
  for (const key of keys) paintKey(pen, key, state);
}

function paintHead(pen: Pen, { title, entry, prompt = '' }: Controls, head: Rect, unit: number): void {
  const { x, y } = centreOf(head);
  if (entry !== undefined) return paintEntry(pen, title, entry, head, unit);
  const style = { maxWidth: head.width, colour: PAPER.faint, size: 14 * unit, weight: 400 };
  pen.font = font(style.size, style.weight);
  if (!title && pen.measureText(prompt).width <= head.width) return paintText(pen, prompt, { x, y }, style);
  if (!title) {
    const gap = prompt.indexOf(' ', prompt.length * 0.4);
    paintText(pen, prompt.slice(0, gap), { x, y: y - 8 * unit }, style);
    return paintText(pen, prompt.slice(gap + 1), { x, y: y + 8 * unit }, style);
  }
  paintText(
    pen,
    title,
    { x, y: y - 8 * unit },
    { ...style, size: 17 * unit, weight: 600, colour: PAPER.pencil },
  );
  paintText(pen, prompt, { x, y: y + 10 * unit }, { ...style, size: 13 * unit });
}

/** The angle's name, and its value on a ruled blank. */
function paintEntry(pen: Pen, title: string, digits: string, head: Rect, unit: number): void {
  const size = 21 * unit;
  pen.font = font(size);
  const blank = 54 * unit;
  const titleWidth = Math.min(pen.measureText(title).width, head.width - blank - 6 * unit);
  const { x, y } = centreOf(head);
  const start = x + (titleWidth - blank) / 2;
  paintText(
    pen,
    title,
    { x: start - 3 * unit, y },
    { size, colour: PAPER.pencil, align: 'right', maxWidth: titleWidth },
  );
  const style = { size, weight: 600, colour: digits ? PAPER.blue : PAPER.faint };
  paintText(pen, digits ? `${digits}°` : '?', { x: start + 3 * unit + blank / 2, y }, style);
  pen.fillStyle = PAPER.blue;
  pen.fillRect(start + 3 * unit, y + 13 * unit, blank, 1.5 * unit);
}

function paintKey(pen: Pen, key: PlacedKey, { unit, figure, pointed }: PanelState): void {
  const rect = inset(key.rect, 1.5 * unit);
  const enabled = !key.disabled;
  const usual = key.look ? COLOURS[key.look] : PAPER_BUTTON;
  const colours = key.id === pointed && enabled && !key.look ? COLOURS.cited : usual;
  paintButton(pen, { rect, enabled, icon: key.text ? undefined : key.icon }, colours);
  if (!key.text) return;

  const { x, y } = centreOf(rect);
  const size = (key.id.startsWith('key-') ? 21 : CHIP_TEXT) * unit;
  const signWidth = (key.icon ?? key.angle) ? CHIP_ICON * unit : 0;
  pen.font = font(size);
  const textWidth = Math.min(pen.measureText(key.text).width, rect.width - signWidth - 10 * unit);
  const left = x - (signWidth + textWidth) / 2;
  const sign = { x: left + signWidth / 2 - 3 * unit, y };
  if (key.icon) paintIcon(pen, key.icon, sign, 17 * unit, colours.ink);
  if (key.angle) {
    const wedge = { ...wedgeOf(figure, key.angle), vertex: sign };
    paintWedge(pen, { ...wedge, radius: 11 * unit }, enabled ? PAPER.amberDot : '#b9b2a0');
    paintRays(pen, figure, key.angle.charAt(1), sign, 13 * unit, unit);
  }
  const colour = enabled ? colours.ink : PAPER.faint;
  paintText(pen, key.text, { x: left + signWidth, y }, { size, colour, align: 'left', maxWidth: textWidth });
}
