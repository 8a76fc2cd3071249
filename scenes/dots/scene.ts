import { crossingAt } from '../../engine/turns/crossings.js';
import { SIDES, type Side } from '../../engine/turns/two-seats.js';
import { CAPTURED, CLAIMED, LIVE } from '../../engine/turns/dots/board.js';
import type { DotsEvent, DotsMove, DotsOptions, DotsState } from '../../engine/turns/dots/index.js';
import { GridScene, type Arrival, type GridColours } from '../grid/grid-scene.js';
import type { Patches } from '../grid/position-sheet.js';
import { linesInSight, placeOf, type Viewport } from '../grid/viewport.js';
import type { Point, Rect } from '../stage/geometry.js';
import type { Pen } from '../stage/painting.js';
import { paintDots, paintLastMove, paintPaper, paintRuling, paintTerritory, PAPER, type Dot } from './ink.js';
import { GRAPHITE, INKS } from './pens.js';
import { loopsApart, Rings } from './rings.js';
import { changedPoints } from './territory.js';

export interface Dots {
  options: DotsOptions;
  view: DotsState;
  move: DotsMove;
  event: DotsEvent;
}

const CONTENTS = new Map(
  SIDES.flatMap((seat) => [
    [LIVE[seat], `contents.live${seat}`],
    [CAPTURED[seat], `contents.captured${seat}`],
    [CLAIMED[seat], `contents.territory${seat}`],
  ]),
);

export class DotsScene extends GridScene<Dots> {
  protected readonly colours: GridColours = {
    surface: PAPER,
    ruler: GRAPHITE,
    aim: '#0c7a52',
    button: { face: PAPER, ink: '#232a3d', edge: '#bdb7a4' },
    confirm: { face: INKS[0], ink: '#ffffff', edge: '#132c85' },
  };

  private readonly rings = new Rings();

  protected get lines(): number {
    return this.frame.view.size;
  }

  protected get lastMove(): Point | null {
    return this.frame.view.last;
  }

  protected contentsAt(crossing: Point): string | null {
    return CONTENTS.get(this.letterAt(crossing)) ?? null;
  }

  protected refusalAt(crossing: Point): string {
    return CLAIMED.includes(this.letterAt(crossing)) ? 'refusals.territory' : 'refusals.occupied';
  }

  protected paintSurface(pen: Pen, surface: Rect): void {
    paintPaper(pen, surface);
  }

  protected paintPiece(pen: Pen, seat: Side, at: Point, cell: number): void {
    paintDots(pen, seat, [{ at, hand: 0 }], cell);
  }

  protected paintPosition(pen: Pen, view: Viewport, arrival: Arrival<Dots> | null): void {
    const { last, size } = this.frame.view;
    const growth = arrival ? Math.min(1, arrival.progress * 2.5) : 1;
    const arriving = arrival && last ? last.y * size + last.x : -1;
    paintRuling(pen, view);
    for (const seat of SIDES) this.paintTerritories(pen, view, seat, arrival);
    if (last) paintLastMove(pen, placeOf(view, last), view.cell, growth);
    for (const seat of SIDES) {
      pen.globalAlpha = 0.55;
      paintDots(pen, seat, this.dotsMarked(CAPTURED[seat], view), view.cell, 0.78);
      pen.globalAlpha = 1;
      const live = this.dotsMarked(LIVE[seat], view);
      paintDots(
        pen,
        seat,
        live.filter(({ hand }) => hand !== arriving),
        view.cell,
      );
      paintDots(
        pen,
        seat,
        live.filter(({ hand }) => hand === arriving),
        view.cell,
        0.3 + 0.7 * growth,
      );
    }
  }

  protected override changesSince(before: DotsState): Patches {
    const { view } = this.frame;
    const changed = changedPoints(before.board, view.board).map((point) => crossingAt(point, view.size));
    if (view.last) changed.push(view.last);
    const [now, then] = [this.rings.of(view), this.rings.of(before)];
    for (const seat of SIDES.filter((each) => now[each] !== then[each]))
      changed.push(...loopsApart(now[seat], then[seat]).flat(), ...loopsApart(then[seat], now[seat]).flat());
    return [changed, before.last ? [before.last] : []].filter((patch) => patch.length > 0);
  }

  private letterAt({ x, y }: Point): string {
    return this.frame.view.board.charAt(y * this.lines + x);
  }

  private dotsMarked(letter: string, view: Viewport): Dot[] {
    const { board, size } = this.frame.view;
    const { x, y, width, height } = linesInSight(view);
    const dots: Dot[] = [];
    for (let row = y; row <= y + height; row++) {
      for (let hand = row * size + x; hand <= row * size + x + width; hand++)
        if (board[hand] === letter) dots.push({ at: placeOf(view, crossingAt(hand, size)), hand });
    }
    return dots;
  }

  private paintTerritories(pen: Pen, view: Viewport, seat: Side, arrival: Arrival<Dots> | null): void {
    const loops = this.rings.near(this.frame.view, seat, linesInSight(view));
    const fresh = arrival ? loopsApart(loops, this.rings.of(arrival.before)[seat]) : [];
    paintTerritory(
      pen,
      view,
      seat,
      loops.filter((loop) => !fresh.includes(loop)),
      1,
    );
    paintTerritory(pen, view, seat, fresh, arrival?.progress ?? 1);
  }
}
