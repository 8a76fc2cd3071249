import { range } from '../../engine/core/lists.js';
import type { Side } from '../../engine/turns/two-seats.js';
import { paintText } from '../stage/painting.js';
import { DEPTH, squareSize, type Easel, type Image } from './easel.js';
import type { Grid } from './grid.js';
import { FILES } from './squares.js';
import type { Theme } from './themes.js';

/** Letters and numbers round the frame, or on a small board in the corners of the edge squares. */
export function addCoordinates(easel: Easel, grid: Grid, theme: Theme, near: Side): Image[] {
  const { field, cell, frame, roomy } = grid;
  const size = roomy ? frame * 0.56 : Math.max(9, cell * 0.22);
  const box = 2 * Math.ceil(size);
  const add = (text: string, x: number, y: number, colour: string) =>
    easel
      .stamp(`letter/${text}/${colour}`, squareSize(box), (pen) =>
        paintText(pen, text, { x: box / 2, y: box / 2 }, { size, colour, weight: 600 }),
      )
      .setPosition(Math.round(field.x + x), Math.round(field.y + y))
      .setDepth(DEPTH.letter);

  return range(8).flatMap((line) => {
    const file = FILES.charAt(near === 0 ? line : 7 - line);
    const rank = String(near === 0 ? 8 - line : line + 1);
    if (!roomy) {
      const inkOn = (isDark: boolean) => (isDark ? '#fffaf0' : theme.frame);
      return [
        add(file, (line + 1) * cell - size * 0.45, field.height - size * 0.62, inkOn(line % 2 === 0)),
        add(rank, size * 0.45, line * cell + size * 0.58, inkOn(line % 2 === 1)),
      ];
    }
    const middle = (line + 0.5) * cell;
    return [-frame * 0.53, field.width + frame * 0.53].flatMap((rail) => [
      add(file, middle, rail - size * 0.05, theme.inlay),
      add(rank, rail, middle, theme.inlay),
    ]);
  });
}
