import { BONUS_SCORE, TICK_MS, TORPEDOES_PER_ROUND } from '../../engine/arcade/torpedo/sea.js';
import type { TorpedoState } from '../../engine/arcade/torpedo/types.js';
import { centreOf, inset, type Rect } from '../stage/geometry.js';
import { paintText, traceRounded, type Pen } from '../stage/painting.js';
import type { Words } from '../stage/services.js';
import { Readout, type Easel } from './easel.js';
import { brassOver } from './housing.js';
import type { Layout } from './layout.js';
import { INK } from './palette.js';
import { fill, line, star } from './print.js';

export const LAST_SECONDS = 10;
const TORPEDO = 'M0-10c2.6 1.5 2.8 4 2.8 6v7L1.3 7l2 1.5V10h-6.6V8.5l2-1.5-1.5-4v-7c0-2 .2-4.5 2.8-6z';

export const secondsLeft = ({ clock }: TorpedoState): number => Math.ceil((clock * TICK_MS) / 1000);

const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

export type HudCells = Readonly<Record<'torpedoes' | 'score' | 'bonus' | 'clock', Rect>>;

/** One row, or upright a row with the bonus bar under it. */
export function hudCells({ hud, unit, upright }: Layout): HudCells {
  const area = inset(hud, 4 * unit);
  const height = upright ? area.height * 0.66 : area.height;
  const cell = (from: number, to: number) => ({
    ...area,
    x: area.x + area.width * from,
    width: area.width * (to - from),
    height,
  });
  return upright
    ? {
        torpedoes: cell(0.01, 0.39),
        score: cell(0.41, 0.75),
        clock: cell(0.77, 1),
        bonus: { ...area, y: area.y + height, height: area.height - height },
      }
    : { torpedoes: cell(0.01, 0.29), score: cell(0.31, 0.5), bonus: cell(0.52, 0.84), clock: cell(0.86, 1) };
}

function paintBox(pen: Pen, rect: Rect, radius: number, ink: string | CanvasGradient): void {
  traceRounded(pen, rect, radius);
  pen.fillStyle = ink;
  pen.fill();
}

export function paintHudPlate(pen: Pen, layout: Layout, t: Words): void {
  const { hud, unit, upright } = layout;
  paintBox(pen, hud, 10 * unit, brassOver(pen, hud));
  paintBox(pen, inset(hud, 2 * unit), 8 * unit, INK.well);
  const cells = hudCells(layout);
  for (const { x, y, height } of upright
    ? [cells.score, cells.clock]
    : [cells.score, cells.bonus, cells.clock])
    line(pen, `${INK.brass}55`, unit, `M${x - hud.width * 0.01} ${y + 4 * unit}v${height - 8 * unit}`);
  if (upright) return;
  for (const name of ['torpedoes', 'score', 'clock'] as const) {
    const style = { size: 9 * unit, weight: 600, colour: INK.muted };
    paintText(pen, t(`hud.${name}`), { x: centreOf(cells[name]).x, y: cells[name].y + 6 * unit }, style);
  }
}

/** A spent torpedo leaves its outline. */
function paintTorpedoes(pen: Pen, { x, y, width, height }: Rect, left: number): void {
  const pitch = width / TORPEDOES_PER_ROUND;
  const zoom = Math.min(height / 23, pitch / 9.5);
  for (let index = 0; index < TORPEDOES_PER_ROUND; index++) {
    pen.save();
    pen.transform(zoom, 0, 0, zoom, x + pitch * (index + 0.5), y + height / 2);
    line(pen, index < left ? `${INK.amber}38` : '#465b5c', index < left ? 2.6 : 0.8, TORPEDO);
    if (index < left) {
      fill(pen, INK.amber, TORPEDO);
      fill(pen, '#f4623a', 'M0-10c2.4 1.4 2.8 3.5 2.8 5h-5.6c0-1.5.4-3.6 2.8-5z');
    }
    pen.restore();
  }
}

function paintBonus(pen: Pen, cell: Rect, { unit, upright }: Layout, share: number, text: string): void {
  const { x, y, width, height } = cell;
  const middle = upright ? y + height / 2 : y + height * 0.66;
  const colour = share < 1 ? INK.muted : INK.green;
  const start = upright ? x + width * 0.41 : x + 4 * unit;
  const spot = { x: x + (upright ? width * 0.2 : width / 2), y: upright ? middle : y + 6 * unit };
  paintText(pen, text, spot, {
    size: (upright ? 10 : 9) * unit,
    weight: 600,
    colour,
    maxWidth: upright ? width * 0.37 : width,
  });
  const thickness = (upright ? 7 : 10) * unit;
  const bar = {
    x: start,
    y: middle - thickness / 2,
    width: x + width - 22 * unit - start,
    height: thickness,
  };
  paintBox(pen, bar, thickness, '#25393c');
  if (share > 0)
    paintBox(pen, { ...bar, width: bar.width * share }, thickness, share < 1 ? INK.amber : INK.green);
  for (let notch = 1; notch < 15; notch++)
    line(pen, INK.well, unit, `M${start + (bar.width * notch) / 15} ${bar.y}v${thickness}`);
  const mark = star(x + width - 11 * unit, middle, 5, (corner) => (corner % 2 ? 3 : 7) * unit);
  if (share < 1) line(pen, INK.muted, unit, mark);
  else fill(pen, INK.green, mark);
}

/** Ten torpedo lamps, the score, the bonus bar and the clock. */
export class Hud {
  private readonly torpedoes: Readout<number>;
  private readonly score: Readout<number>;
  private readonly bonus: Readout<readonly [share: number, key: string]>;
  private readonly clock: Readout<number>;

  constructor(easel: Easel, layout: Layout, t: Words) {
    const { unit, upright } = layout;
    const cells = hudCells(layout);
    const label = upright ? 0 : 11 * unit;
    const under = (cell: Rect) => ({ ...cell, y: cell.y + label, height: cell.height - label });
    const paintNumber = (pen: Pen, cell: Rect, text: string, size: number, colour: string) =>
      paintText(pen, text, centreOf(under(cell)), { size: size * unit, weight: 700, colour });
    this.torpedoes = new Readout(easel, cells.torpedoes, (pen, left) =>
      paintTorpedoes(pen, under(cells.torpedoes), left),
    );
    this.score = new Readout(easel, cells.score, (pen, score) =>
      paintNumber(pen, cells.score, `${score}`, 26, INK.paper),
    );
    this.clock = new Readout(easel, cells.clock, (pen, seconds) =>
      paintNumber(pen, cells.clock, clockText(seconds), 21, seconds > LAST_SECONDS ? INK.paper : '#ff8468'),
    );
    this.bonus = new Readout(easel, cells.bonus, (pen, [share, key]) =>
      paintBonus(pen, cells.bonus, layout, share, t(key, { score: BONUS_SCORE })),
    );
  }

  show(state: TorpedoState): void {
    const { torpedoesLeft, score, round, bonus } = state;
    this.torpedoes.show(torpedoesLeft);
    this.score.show(score);
    this.clock.show(secondsLeft(state));
    this.bonus.show([
      Math.min(1, score / BONUS_SCORE),
      round === 2 ? 'hud.bonusRound' : bonus ? 'hud.bonusWon' : 'hud.bonusAt',
    ]);
  }
}
