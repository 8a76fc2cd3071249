import type Phaser from 'phaser';
import { at } from '../../engine/core/lists.js';
import { boundsOf, inset, type Rect, type Size } from '../stage/geometry.js';
import type { Painter } from '../stage/painting.js';
import type { Sheet } from '../stage/stage-scene.js';
import { paintClock, paintCrayon } from './art.js';
import type { Easel } from './easel.js';
import { fromGrid, INK_COLOURS, paintInk, type Nib } from './ink.js';
import type { Page } from './types.js';

export interface Surfaces {
  sheet(area?: Rect): Sheet;
  stamp(name: string, size: Size, painter: Painter): Phaser.GameObjects.Image;
}

const cornersOf = ({ x, y, width, height }: Rect) => [
  { x, y },
  { x: x + width, y: y + height },
];

/** A page on the stage, in layers, so that a moving pen repaints nothing but its own line. */
export class Display {
  private readonly base: Sheet;
  private readonly ink: Sheet | undefined;
  private readonly clock: Sheet | undefined;
  private readonly crayons: readonly Phaser.GameObjects.Image[];
  private line: Sheet | undefined;

  constructor(
    private readonly surfaces: Surfaces,
    private page: Page,
    unit: number,
  ) {
    const { papers, clock } = page;
    this.base = surfaces.sheet();
    if (papers.length > 0) this.ink = surfaces.sheet(boundsOf(papers.flatMap(({ rect }) => cornersOf(rect))));
    if (clock) this.clock = surfaces.sheet(inset(clock, -1));
    // Its tip lies at the centre, where the image is placed.
    const length = 54 * unit;
    const size = { width: 2 * length, height: 2 * length };
    this.crayons = INK_COLOURS.map((colour) =>
      surfaces
        .stamp(colour, size, (pen) => paintCrayon(pen, { x: length, y: length }, length, colour, -1))
        .setDepth(1)
        .setVisible(false),
    );
  }

  /** The same screen in a later state. */
  show(page: Page): void {
    this.page = page;
    this.base.repaint(page.paint);
  }

  showInk(progress: number): void {
    this.ink?.repaint((pen) => {
      const [nib = null, ...others] = this.page.papers.map((paper) => paintInk(pen, paper, progress));
      this.showCrayon(progress < 1 && others.length === 0 ? nib : null);
    });
  }

  /** The stroke that is under way, and the steered pen, which leans back while it is off the paper. */
  showLine({ drawing: { current }, isSteered, position, ink }: Easel): void {
    const { rect } = at(this.page.papers, 0);
    this.line ??= this.surfaces.sheet(rect);
    this.line.repaint((pen) => void paintInk(pen, { rect, strokes: current ? [current] : [] }));
    this.showCrayon(isSteered ? { point: fromGrid(rect, position), ink } : null, current === null);
  }

  showClock(text: string, isUrgent: boolean): void {
    const { clock } = this.page;
    this.clock?.repaint((pen) => clock && text !== '' && paintClock(pen, clock, text, isUrgent));
  }

  private showCrayon(nib: Nib | null, isLifted = false): void {
    this.crayons.forEach((crayon, ink) => {
      crayon
        .setVisible(ink === nib?.ink)
        .setAlpha(isLifted ? 0.6 : 1)
        .setRotation(isLifted ? 0.4 : 0);
      if (nib) crayon.setPosition(nib.point.x, nib.point.y);
    });
  }
}
