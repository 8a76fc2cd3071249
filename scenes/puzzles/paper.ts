import { range } from '../../engine/core/lists.js';
import { seededRandom } from '../../engine/core/random.js';
import type { ButtonColours } from '../stage/buttons.js';
import { inset, type Rect, type Size } from '../stage/geometry.js';
import { setShadow, traceRounded, type Pen } from '../stage/painting.js';

/** The same under every theme. Each ink meets WCAG AA on the sheet and on its own wash. */
export const PAPER = {
  sheet: '#fdfaf1',
  ruling: 'rgba(74,128,176,.13)',
  pencil: '#33363d',
  faint: '#6b6a66',
  shade: '#e7e1d1',
  blue: '#1f56a8',
  blueWash: '#dce8f8',
  green: '#1d7044',
  greenWash: '#dcefdc',
  red: '#b3261e',
  redWash: '#fbdfda',
  amber: '#8a5a00',
  amberDot: '#f0a51e',
  amberWash: '#fdeeb8',
} as const;

export const PAPER_BUTTON: ButtonColours = { face: '#fffefa', ink: PAPER.pencil, edge: '#b9b2a0' };

const FIBRES_PER_PIXEL = 1 / 900;
const MAX_FIBRES = 900;

/** Where the sheet lies on a canvas: all of it, but for room for the shadow. */
export const sheetRect = ({ width, height }: Size, uiScale: number): Rect =>
  inset({ x: 0, y: 0, width, height }, 4 * uiScale);

/** A leaf of squared paper. */
export function paintPaper(pen: Pen, rect: Rect, uiScale: number): void {
  pen.save();
  traceRounded(pen, rect, 8 * uiScale);
  setShadow(pen, 'rgba(60,45,20,.35)', 3 * uiScale, uiScale);
  pen.fillStyle = PAPER.sheet;
  pen.fill();
  pen.shadowColor = 'transparent';
  pen.clip();

  const pitch = 20 * uiScale;
  pen.fillStyle = PAPER.ruling;
  for (let x = (rect.width % pitch) / 2; x < rect.width; x += pitch) {
    pen.fillRect(Math.round(rect.x + x), rect.y, uiScale, rect.height);
  }
  for (let y = (rect.height % pitch) / 2; y < rect.height; y += pitch) {
    pen.fillRect(rect.x, Math.round(rect.y + y), rect.width, uiScale);
  }

  const random = seededRandom(1957);
  pen.fillStyle = 'rgba(120,95,50,.07)';
  const fibres = Math.min(MAX_FIBRES, Math.round(rect.width * rect.height * FIBRES_PER_PIXEL));
  for (const fibre of range(fibres)) {
    const [x, y] = [rect.x + random() * rect.width, rect.y + random() * rect.height];
    pen.fillRect(x, y, uiScale * (1 + (fibre % 4)), uiScale * 0.7);
  }
  pen.restore();
}
