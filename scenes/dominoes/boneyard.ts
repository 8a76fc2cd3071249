import { range } from '../../engine/core/lists.js';
import { centreOf, type Rect } from '../stage/geometry.js';
import { paintText, setShadow, traceRounded, type Pen } from '../stage/painting.js';
import { type Pose, panelSprite, joined, type Arrangement } from '../stage/sprites.js';
import { GOLD, paintBack } from './tile-art.js';
import type { Setting } from './types.js';

export const INK_ON_GOLD = '#33230a';
const MOST_SHOWN = 5;

/** The top of the pile, where tiles come from. */
export const pilePose = (rect: Rect): Pose => ({
  x: rect.x + rect.height * 0.58,
  y: centreOf(rect).y,
  unit: rect.height * 0.36,
  turns: 1,
});

function paintPile(pen: Pen, rect: Rect, count: number): void {
  const { x, y, unit } = pilePose(rect);
  const shown = Math.min(MOST_SHOWN, count);
  for (const index of range(shown)) {
    const fanned = index - (shown - 1) / 2;
    pen.save();
    pen.translate(x + fanned * unit * 0.27, y);
    pen.rotate(fanned * 0.11);
    paintBack(pen, { x: 0, y: 0, unit, turns: 1 });
    pen.restore();
  }
}

function paintTray(pen: Pen, rect: Rect, lit: boolean): void {
  pen.save();
  traceRounded(pen, rect, rect.height * 0.28);
  if (lit) setShadow(pen, 'rgba(255,214,107,.7)', rect.height * 0.2);
  pen.fillStyle = lit ? GOLD : 'rgba(0,16,8,.32)';
  pen.fill();
  pen.restore();
}

/** The boneyard and its count. It turns into the Draw or Pass button when that is the one legal move. */
export function arrangeBoneyard({ frame, zones: { boneyard: rect }, t }: Setting): Arrangement {
  const count = frame.view.boneyardCount;
  const action = frame.legalMoves.find(({ kind }) => kind !== 'play')?.kind;
  const hasStock = frame.view.totals.length < 4;
  if (!hasStock && !action) return joined();
  const stock = !hasStock ? t('action.noTile') : count > 0 ? t('held', { count }) : t('boneyard.empty');
  const title = t(action ? `action.${action}` : 'boneyard.title');
  const paint = (pen: Pen) => {
    paintTray(pen, rect, action !== undefined);
    paintPile(pen, rect, count);
    const left = rect.x + rect.height * (count > 0 ? 1.15 : 0.15);
    const maxWidth = rect.x + rect.width - rect.height * 0.15 - left;
    const write = (text: string, down: number, size: number, weight: number) => {
      const style = { size: rect.height * size, weight, maxWidth, colour: action ? INK_ON_GOLD : '#f3f0df' };
      paintText(pen, text, { x: left + maxWidth / 2, y: rect.y + rect.height * down }, style);
    };
    write(title, 0.34, action ? 0.38 : 0.3, 600);
    write(stock, 0.71, 0.27, 400);
  };
  const label = action ? `${title}. ${stock}` : `${title}: ${stock}`;
  return {
    sprites: [panelSprite('boneyard', label, rect, paint)],
    targets: [{ id: action ?? 'boneyard', rect, label, enabled: action !== undefined }],
  };
}
