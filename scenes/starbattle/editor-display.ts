import { at } from '../../engine/core/lists.js';
import { faultOf, FLEETS, SQUARES, squaresOf } from '../../engine/turns/starbattle/fleet.js';
import type { Square, Vessel } from '../../engine/turns/starbattle/types.js';
import { centreOf, type Point } from '../stage/geometry.js';
import type { Pen } from '../stage/painting.js';
import type { Sheet } from '../stage/stage-scene.js';
import { paintChart } from './chart.js';
import type { Desk, Image } from './desk.js';
import type { Hangar } from './hangar.js';
import { editorLayout, rectOfSquare, rectOfVessel, type EditorLayout } from './layout.js';
import { paintBrackets, paintCross, paintVessel } from './marks.js';
import { faded, INK, TINTS } from './palette.js';
import { paintKey, paintSlot, type Key } from './panels.js';
import { Guides } from './sight.js';

/** Why no module may lie on a square, if so. */
export const faultAt = ({ x, y }: Square, vessels: readonly Vessel[]) =>
  faultOf({ x, y, length: 1, horizontal: true }, vessels);

/** The fleet editor's picture, for one layout. */
export class EditorDisplay {
  readonly layout: EditorLayout;
  /** The length of craft in each slot of the tray. */
  readonly lengths: readonly number[];
  private readonly fleet: Sheet;
  private readonly guides: Guides;
  private ghost: Image[] = [];

  constructor(
    private readonly desk: Desk,
    private readonly hangar: Hangar,
  ) {
    this.lengths = [...new Set(FLEETS[desk.frame().view.fleet])];
    this.layout = editorLayout(desk.screen(), this.lengths);
    desk.sheet().repaint((pen) => paintChart(pen, this.layout.grid, 'near', desk.services.t));
    this.guides = new Guides(desk, this.layout.grid);
    this.fleet = desk.sheet();
  }

  paint(keys: readonly Key[]): void {
    const { desk, layout } = this;
    const { vessels, held, tray } = this.hangar;
    this.fleet.repaint((pen) => {
      if (held) this.paintKeepOut(pen);
      for (const vessel of vessels)
        paintVessel(pen, desk.art, rectOfVessel(layout.grid, vessel), vessel.length, TINTS.near);
      this.lengths.forEach((length, index) => {
        const left = tray.filter((other) => other === length).length;
        const slot = {
          length,
          left,
          name: desk.services.t(`craft.${length}`),
          held: held?.length === length ? held : null,
        };
        paintSlot(pen, desk.art, at(layout.slots, index), slot, desk.screen().uiScale);
      });
      keys.forEach((key, index) => paintKey(pen, at(layout.buttons, index), key));
    });
  }

  /** Shows the craft in hand over a square, crossed where it is too close, or else loose under the pointer. */
  hover(square: Square | null, loose: Point | null = null): void {
    const { desk, hangar } = this;
    const { grid } = this.layout;
    for (const image of this.ghost.splice(0)) image.destroy();
    this.guides.point(square);
    desk.redraw();
    const vessel = (square ?? loose) && hangar.ghostAt(square ?? { x: 0, y: 0 });
    if (!vessel) return;
    const clashes = square ? squaresOf(vessel).filter((module) => faultAt(module, hangar.vessels)) : [];
    const tint = !square ? INK.muted : clashes.length > 0 ? INK.bad : INK.good;
    const rect = rectOfVessel(grid, vessel);
    const craft = desk.stamp(`ghost/${vessel.length}/${vessel.horizontal}/${tint}`, rect, (pen) => {
      paintVessel(pen, desk.art, { ...rect, x: 0, y: 0 }, vessel.length, tint);
      paintBrackets(pen, { ...rect, x: 0, y: 0 }, tint);
    });
    this.put(craft.setAlpha(0.9), square ? centreOf(rect) : (loose ?? rect));
    for (const clash of clashes) {
      const cell = rectOfSquare(grid, clash);
      const cross = desk.stamp('clash', cell, (pen) =>
        paintCross(pen, centreOf({ ...cell, x: 0, y: 0 }), grid.cell * 0.22, INK.bad),
      );
      this.put(cross, centreOf(cell));
    }
  }

  private put(image: Image, { x, y }: Point): void {
    this.ghost.push(image.setPosition(x, y));
  }

  /** Hatches the squares that touch a craft. */
  private paintKeepOut(pen: Pen): void {
    const { grid } = this.layout;
    const hatching = new Path2D('M0 1 1 0M0 3 3 0M1 4 4 1M3 4 4 3');
    for (const square of SQUARES.filter((near) => faultAt(near, this.hangar.vessels) === 'touching')) {
      const { x, y } = rectOfSquare(grid, square);
      pen.save();
      pen.translate(x, y);
      pen.scale(grid.cell / 4, grid.cell / 4);
      pen.fillStyle = faded(INK.night, 0.4);
      pen.fillRect(0, 0, 4, 4);
      pen.lineWidth = 0.1;
      pen.strokeStyle = faded(INK.muted, 0.35);
      pen.stroke(hatching);
      pen.restore();
    }
  }
}
