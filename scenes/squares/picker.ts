import { centreOf, clamp, inset, rectAround, type Rect } from '../stage/geometry.js';
import { setShadow, traceRounded, type Pen } from '../stage/painting.js';
import type { Grid } from './grid.js';
import type { Theme } from './themes.js';

const CHOICE_CELLS = 1.5;

/** A row of `count` choices beside the square in question, on the side towards the middle of the board. */
export function choiceRects({ field, cell }: Grid, beside: Rect, count: number): Rect[] {
  const side = cell * CHOICE_CELLS;
  const anchor = centreOf(beside);
  const reach = (count * side) / 2 + cell * 0.3;
  const middle = clamp(anchor.x, field.x + reach, field.x + field.width - reach);
  const y = anchor.y + (anchor.y < centreOf(field).y ? 1 : -1) * cell * 1.55;
  return Array.from({ length: count }, (_, index) =>
    rectAround({ x: middle + (index - (count - 1) / 2) * side, y }, side),
  );
}

/** Dims the board, all but `beside`, and lays a tray under the choices. It draws in the scene's coordinates. */
export function paintPicker(
  pen: Pen,
  grid: Grid,
  theme: Theme,
  beside: Rect,
  choices: readonly Rect[],
): void {
  const { field, cell } = grid;
  const [first] = choices;
  if (!first) return;
  pen.fillStyle = 'rgba(16,10,6,.55)';
  pen.fillRect(field.x, field.y, field.width, field.height);
  pen.clearRect(beside.x, beside.y, beside.width, beside.height);

  pen.save();
  traceRounded(pen, inset({ ...first, width: first.width * choices.length }, -cell * 0.1), cell * 0.24);
  setShadow(pen, 'rgba(0,0,0,.6)', cell * 0.3, cell * 0.08);
  pen.fillStyle = theme.frame;
  pen.fill();
  pen.restore();
  pen.strokeStyle = theme.inlay;
  pen.lineWidth = Math.max(1, cell * 0.025);
  pen.stroke();
  pen.fillStyle = theme.light;
  for (const choice of choices) {
    traceRounded(pen, inset(choice, cell * 0.05), cell * 0.14);
    pen.fill();
  }
}
