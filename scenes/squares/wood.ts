import { range } from '../../engine/core/lists.js';
import { seededRandom, type Random } from '../../engine/core/random.js';
import { inset, rectAround, type Rect } from '../stage/geometry.js';
import { clipTo, blankCanvas, paintCanvas, pixelRatioOf, traceRounded, type Pen } from '../stage/painting.js';
import { paintPlank } from '../stage/plank.js';
import { squareSize } from './easel.js';
import type { Grid } from './grid.js';
import type { Theme } from './themes.js';

function outline(pen: Pen, rect: Rect, radius: number, colour: string, width: number): void {
  traceRounded(pen, rect, radius);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/** Four mitred rails. */
function paintFrame(pen: Pen, outer: Rect, { frame }: Grid, theme: Theme, random: Random): void {
  const half = outer.width / 2;
  const radius = Math.max(4, frame * 0.4);
  pen.save();
  traceRounded(pen, outer, radius);
  pen.fillStyle = theme.frame;
  pen.fill();
  pen.clip();
  for (const quarter of range(4)) {
    pen.save();
    pen.rotate((quarter * Math.PI) / 2);
    pen.clip(new Path2D(`M0 0L${-half} ${half}H${half}z`));
    pen.translate(0, half - frame / 2);
    const rail = { length: outer.width, breadth: frame, colour: theme.frame, lines: 16, strength: 1.5 };
    paintPlank(pen, rail, random);
    pen.restore();
  }
  outline(pen, outer, radius, 'rgba(255,235,200,.2)', Math.max(2, frame * 0.2));
  outline(pen, outer, radius, 'rgba(0,0,0,.45)', Math.max(1, frame * 0.06));
  pen.restore();
}

/** A quarter of the squares. Their grain is the dearest thing on the board to paint. */
function veneerOf(cell: number, pixelRatio: number, theme: Theme, random: Random): HTMLCanvasElement {
  const size = squareSize(4 * cell);
  const veneer = blankCanvas(size, pixelRatio);
  paintCanvas(veneer, size, pixelRatio, (pen) => {
    for (const index of range(16)) {
      const [column, row] = [index % 4, index >> 2];
      const isDark = (column + row) % 2 === 1;
      pen.save();
      pen.translate((column + 0.5) * cell, (row + 0.5) * cell);
      clipTo(pen, { x: -cell / 2, y: -cell / 2, width: cell, height: cell });
      if (isDark) pen.rotate(Math.PI / 2);
      const [colour, strength] = isDark ? [theme.dark, theme.grain * 1.25] : [theme.light, theme.grain * 0.7];
      paintPlank(pen, { length: cell, breadth: cell, colour, lines: 30, strength }, random);
      pen.restore();
    }
  });
  return veneer;
}

/** Each square of the veneer is laid in every quarter, mirrored another way, so that no two look alike. */
function paintSquares(pen: Pen, field: Rect, cell: number, theme: Theme, random: Random): void {
  const pixelRatio = pixelRatioOf(pen);
  const veneer = veneerOf(cell, pixelRatio, theme, random);
  const side = Math.round(cell * pixelRatio);
  for (const index of range(64)) {
    const [column, row] = [index % 8, index >> 3];
    pen.save();
    pen.translate(field.x + (column + 0.5) * cell, field.y + (row + 0.5) * cell);
    pen.scale(column < 4 ? 1 : -1, row < 4 ? 1 : -1);
    pen.drawImage(
      veneer,
      (column % 4) * side,
      (row % 4) * side,
      side,
      side,
      -cell / 2,
      -cell / 2,
      cell,
      cell,
    );
    pen.restore();
  }
}

/** The empty board, filling a picture the size of `grid.outer`. It looks the same from either side. */
export function paintBoard(pen: Pen, grid: Grid, theme: Theme): void {
  const { cell, frame } = grid;
  const random = seededRandom(64);
  const outer = rectAround({ x: 0, y: 0 }, grid.outer.width);
  const field = inset(outer, frame);
  pen.translate(outer.width / 2, outer.height / 2);
  paintFrame(pen, outer, grid, theme, random);

  paintSquares(pen, field, cell, theme, random);

  const varnish = pen.createRadialGradient(0, 0, cell, 0, 0, cell * 6);
  varnish.addColorStop(0, 'rgba(255,250,235,.06)');
  varnish.addColorStop(1, 'rgba(30,12,0,.1)');
  pen.fillStyle = varnish;
  pen.fillRect(field.x, field.y, field.width, field.height);

  const line = Math.max(1, frame * 0.05);
  outline(pen, inset(field, -line / 2), 0, 'rgba(0,0,0,.55)', line);
  if (grid.roomy) outline(pen, inset(field, -line * 1.6), 0, `${theme.inlay}b0`, line);
}
