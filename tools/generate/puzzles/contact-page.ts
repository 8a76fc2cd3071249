import { chaseOf } from '../../../engine/puzzles/angles/chase.js';
import { route, stepOf } from '../../../engine/puzzles/angles/hints.js';
import { replay } from '../../../engine/puzzles/angles/proof.js';
import type { AnglesPuzzle } from '../../../engine/puzzles/angles/puzzle.js';
import { Drawing } from '../../../scenes/angles/drawing.js';
import { PAPER, paintPaper } from '../../../scenes/puzzles/paper.js';
import { inset } from '../../../scenes/stage/geometry.js';
import { blankCanvas, paintCanvas, paintText, type Pen } from '../../../scenes/stage/painting.js';

// Runs in the browser, so that the figures are painted by the scene's own code.

interface Cell {
  /** Its id, and the facts that the scene writes over the figure. */
  readonly title: string;
  readonly puzzle: AnglesPuzzle;
}

export interface ContactSheet {
  readonly puzzles: readonly Cell[];
  /** With every angle of a shortest proof filled in. */
  readonly proved: boolean;
}

const COLUMNS = 5;
/** The figure's room on a 360 × 640 phone. */
const FIGURE = { width: 347, height: 276 };
const TITLE_HEIGHT = 18;
const CELL = { width: FIGURE.width + 4, height: FIGURE.height + TITLE_HEIGHT + 4 };

function paintCell(pen: Pen, { title, puzzle }: Cell, proved: boolean): void {
  const chase = chaseOf(puzzle);
  const rules = proved ? route(chase, puzzle.level, [...chase.given.keys()]) : [];
  const steps = rules.map((rule) => stepOf(chase, rule));
  const drawing = new Drawing(chase);
  drawing.show(replay(chase, steps), proved ? chase.answer : null);
  drawing.fit({ x: 2, y: 2 + TITLE_HEIGHT, ...FIGURE });
  paintPaper(pen, inset({ x: 0, y: 0, ...CELL }, 2), 1);
  paintText(
    pen,
    title,
    { x: 10, y: 13 },
    { size: 13, colour: PAPER.faint, align: 'left', maxWidth: FIGURE.width - 16 },
  );
  drawing.paint(pen, { lit: { parts: [], angles: [] }, chosen: undefined, drawn: 1, filled: 1 });
}

/** The sheet as a PNG's data URL. */
export function paintContactSheet({ puzzles, proved }: ContactSheet): string {
  const size = { width: COLUMNS * CELL.width, height: Math.ceil(puzzles.length / COLUMNS) * CELL.height };
  const canvas = blankCanvas(size, 1);
  paintCanvas(canvas, size, 1, (pen) => {
    for (const [index, cell] of puzzles.entries()) {
      pen.save();
      pen.translate((index % COLUMNS) * CELL.width, Math.floor(index / COLUMNS) * CELL.height);
      paintCell(pen, cell, proved);
      pen.restore();
    }
  });
  return canvas.toDataURL();
}
