import type { ShotResult, Square } from '../../engine/turns/starbattle/types.js';
import { centreOf, type Size } from '../stage/geometry.js';
import { traceCircle, type Painter } from '../stage/painting.js';
import type { Desk, Image } from './desk.js';
import { rectOfSquare, type Grid } from './layout.js';
import { paintBrackets, paintBurst } from './marks.js';
import { faded, INK } from './palette.js';

const square = (side: number): Size => ({ width: side, height: side });
const middleOf = ({ width, height }: Size) => ({ x: width / 2, y: height / 2 });

/** Lights a row and a column out to their labels, so that the square shows even under a finger. */
export class Guides {
  private readonly row: Image;
  private readonly column: Image;

  constructor(
    desk: Desk,
    private readonly grid: Grid,
  ) {
    const paint: Painter = (pen, { width, height }) => {
      pen.fillStyle = faded(INK.gold, 0.13);
      pen.fillRect(0, 0, width, height);
    };
    const span = grid.squares.x + grid.squares.width - grid.panel.x;
    this.row = desk.stamp('row', { width: span, height: grid.cell }, paint).setOrigin(0, 0);
    this.column = desk.stamp('column', { width: grid.cell, height: span }, paint).setOrigin(0, 0);
  }

  point(at: Square | null): void {
    const { x, y } = rectOfSquare(this.grid, at ?? { x: 0, y: 0 });
    this.row.setPosition(this.grid.panel.x, y).setVisible(at !== null);
    this.column.setPosition(x, this.grid.panel.y).setVisible(at !== null);
  }
}

export const reticleFor = (desk: Desk, { cell }: Grid): Image =>
  desk.stamp('reticle', square(cell), (pen, size) => {
    paintBrackets(pen, { x: 0, y: 0, ...size }, INK.gold);
    pen.scale(cell / 100, cell / 100);
    pen.lineWidth = 5;
    traceCircle(pen, { x: 50, y: 50 }, 23);
    pen.stroke();
    pen.stroke(new Path2D('M50 15v24M50 61v24M15 50h24M61 50h24'));
  });

/** How many squares across a shot's shock wave spreads. */
const WAVE_REACH: Readonly<Record<ShotResult, number>> = { miss: 1.5, hit: 2.2, destroyed: 4 };
const SHOT_MS = 290;

/** A ripple for a miss; a flash and flying sparks for a hit. */
export function showShot(desk: Desk, grid: Grid, at: Square, result: ShotResult): void {
  const { x, y } = centreOf(rectOfSquare(grid, at));
  const reach = WAVE_REACH[result] * grid.cell;
  const wave = desk.stamp(`wave-${result}`, square(reach), (pen, size) => {
    traceCircle(pen, middleOf(size), reach * 0.46);
    pen.lineWidth = grid.cell * 0.09;
    pen.strokeStyle = pen.fillStyle = result === 'miss' ? '#c5d4ff' : INK.gold;
    pen.stroke();
    for (let spark = 0; spark < 11 && result !== 'miss'; spark++) {
      const away = reach * (0.26 + (spark % 3) * 0.06);
      traceCircle(
        pen,
        { x: reach / 2 + Math.cos(spark * 2.4) * away, y: reach / 2 + Math.sin(spark * 2.4) * away },
        grid.cell * 0.07,
      );
      pen.fill();
    }
  });
  const flash = () =>
    desk.stamp(`flash-${result}`, square(reach), (pen, size) =>
      paintBurst(pen, middleOf(size), reach * 0.36),
    );
  const parts = result === 'miss' ? [wave] : [wave, flash()];
  const fullScale = wave.scale;
  desk.animate({
    duration: SHOT_MS,
    ease: 'Quad.easeOut',
    step(progress) {
      for (const part of parts)
        part
          .setPosition(x, y)
          .setScale(fullScale * (0.25 + 0.75 * progress))
          .setAlpha(1 - progress ** 3);
    },
    done: () => parts.forEach((part) => part.destroy()),
  });
}
