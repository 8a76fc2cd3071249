import { crossingAt, type Crossing } from '../../engine/turns/crossings.js';
import { SIDES, type Side } from '../../engine/turns/two-seats.js';
import type { GomokuEvent, GomokuOptions, GomokuState } from '../../engine/turns/gomoku/index.js';
import { STONES } from '../../engine/turns/gomoku/rows.js';
import { GridScene, type Arrival, type GridColours } from '../grid/grid-scene.js';
import { placeOf, type Viewport } from '../grid/viewport.js';
import type { Point, Rect } from '../stage/geometry.js';
import type { Pen } from '../stage/painting.js';
import { LACQUER, paintLastMove, paintLines, paintSlab, paintWinningLine, Stones, WOOD } from './art.js';

export interface Gomoku {
  options: GomokuOptions;
  view: GomokuState;
  move: Crossing;
  event: GomokuEvent;
}

export class GomokuScene extends GridScene<Gomoku> {
  protected readonly colours: GridColours = {
    surface: WOOD,
    ruler: LACQUER,
    aim: '#a8200d',
    button: { face: '#f6e3bd', ink: LACQUER, edge: '#b98c47' },
    confirm: { face: '#b52a16', ink: '#ffffff', edge: '#801a0b' },
  };

  private readonly stones = new Stones();

  protected get lines(): number {
    return this.frame.view.size;
  }

  protected get lastMove(): Point | null {
    return this.frame.view.last;
  }

  protected contentsAt({ x, y }: Point): string | null {
    const seat = STONES.indexOf(this.frame.view.board.charAt(y * this.lines + x));
    return seat < 0 ? null : `stones.${seat}`;
  }

  protected refusalAt(): string {
    return 'refusals.occupied';
  }

  protected paintSurface(pen: Pen, surface: Rect): void {
    paintSlab(pen, surface);
  }

  protected paintPiece(pen: Pen, seat: Side, at: Point, cell: number): void {
    this.stones.paint(pen, seat, at, cell, 0.9);
  }

  protected paintPosition(pen: Pen, view: Viewport, arrival: Arrival<Gomoku> | null): void {
    const { board, size, last, line } = this.frame.view;
    const progress = arrival?.progress ?? 1;
    const landing = last && last.y * size + last.x;
    // The new stone comes down from above the board.
    const height = Math.max(0, 1 - progress * 2.2) ** 2;
    paintLines(pen, view);
    for (const seat of SIDES) {
      for (
        let index = board.indexOf(STONES[seat]);
        index >= 0;
        index = board.indexOf(STONES[seat], index + 1)
      ) {
        this.stones.paint(
          pen,
          seat,
          placeOf(view, crossingAt(index, size)),
          view.cell,
          index === landing ? 1 + height * 0.4 : 1,
        );
      }
    }
    if (line) paintWinningLine(pen, placeOf(view, line[0]), placeOf(view, line[1]), view.cell, progress);
    else if (last) paintLastMove(pen, placeOf(view, last), view.cell);
  }
}
