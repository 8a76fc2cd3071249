import type Phaser from 'phaser';
import { at } from '../../engine/core/lists.js';
import { lineState, type Grid, type Line } from '../../engine/puzzles/crossmath/grid.js';
import type { Tiles } from '../../engine/puzzles/crossmath/rules.js';
import { paintPaper, sheetRect } from '../puzzles/paper.js';
import { PuzzleScene } from '../puzzles/puzzle-scene.js';
import { centreOf, distance, inset, type Point, type Rect } from '../stage/geometry.js';
import type { Painter } from '../stage/painting.js';
import type { Sheet } from '../stage/stage-scene.js';
import { locateTiles, numbersOf, pileOf, type Whereabouts } from './bank.js';
import { layOut, type Layout } from './layout.js';
import { paintGrid, paintHintDot, paintPileMarks, paintTick, paintTile, paintTray } from './painting.js';
import { squareCentre, TILE_STAMP, totalCentre, type Marks } from './painting.js';

const DEPTH = { tile: 10, marks: 50, flying: 60 };
const FLIGHT_MS = 190;
/** How much larger a tile looks in the hand. */
const LIFT = 1.14;
const PILE_STEP = 0.05;

interface Piece {
  readonly body: Phaser.GameObjects.Container;
  readonly dot: Phaser.GameObjects.Image;
  /** Ends whatever it is doing. */
  settle?: () => void;
}

interface Display {
  readonly layout: Layout;
  /** The side at which tiles are painted: the largest that they are shown. */
  readonly painted: number;
  readonly print: Sheet;
  readonly pileMarks: Sheet;
  readonly pieces: readonly Piece[];
  readonly ticks: ReadonlyMap<Line, Phaser.GameObjects.Image>;
}

/** Draws the grid and moves the tiles. What a tap or a key means is left to `CrossmathScene`. */
export abstract class TileSheet extends PuzzleScene<Grid, Tiles> {
  private built: Display | undefined;
  private whereabouts: Whereabouts = [];
  private held: Piece | undefined;

  protected abstract marks(): Marks;
  /** The number whose top tile has been picked up from the tray. */
  protected abstract picked(): number | null;

  protected get display(): Display {
    if (!this.built) throw new Error('The sheet has not been laid out.');
    return this.built;
  }

  protected layout(): void {
    const { puzzle: grid } = this.frame;
    const { uiScale } = this.screen;
    const paper = sheetRect(this.screen, uiScale);
    const numbers = numbersOf(grid);
    const margin = Math.max(8 * uiScale, 0.07 * (Math.min(paper.width, paper.height) - 200 * uiScale));
    const layout = layOut({ area: inset(paper, margin), size: grid.size, piles: numbers.length, uiScale });
    this.sheet().repaint((pen) => {
      paintPaper(pen, paper, uiScale);
      paintTray(pen, layout, numbers);
    });
    const print = this.sheet(inset(layout.grid, -layout.square * 0.2));
    const pileMarks = this.sheet(inset(layout.tray, -layout.trayTile * 0.1));
    pileMarks.image.setDepth(DEPTH.marks);
    const painted = Math.max(layout.square, layout.trayTile) * LIFT;
    const pieces = grid.bank.map((tile) => this.makePiece(tile, painted));
    const ticks = new Map(grid.lines.map((line) => [line, this.makeTick(layout, line)]));
    this.built = { layout, painted, print, pileMarks, pieces, ticks };
    this.held = undefined;
    this.refresh(false);
  }

  protected pilePlace(tile: number): Rect {
    return at(this.display.layout.piles, numbersOf(this.frame.puzzle).indexOf(tile));
  }

  protected pile(tile: number): number[] {
    return pileOf(this.frame.puzzle, this.whereabouts, tile);
  }

  /** Brings everything in line with the work and the marks. */
  protected refresh(moving = true): void {
    const { puzzle: grid, work } = this.frame;
    const { pieces, ticks } = this.display;
    this.whereabouts = locateTiles(grid, work.cells, this.whereabouts);
    this.repaint();
    pieces.forEach((piece, index) => {
      piece.dot.setVisible(work.hinted.some((square) => square === this.whereabouts[index]));
      if (piece !== this.held) this.sendHome(piece, index, moving);
    });
    for (const [line, tick] of ticks) {
      const right = lineState(line, work.cells) === 'right';
      if (right && !tick.visible && moving) {
        const step = (progress: number) => tick.setScale(this.restScale * progress);
        this.animate({ duration: 200, delay: FLIGHT_MS / 2, ease: 'Back.easeOut', step });
      }
      tick.setVisible(right);
    }
    this.changed();
  }

  protected repaint(): void {
    const { puzzle: grid, work } = this.frame;
    const { layout, print, pileMarks } = this.display;
    print.repaint((pen) => paintGrid(pen, layout, grid, work.cells, this.marks()));
    pileMarks.repaint((pen) => {
      for (const tile of numbersOf(grid)) {
        paintPileMarks(pen, layout, this.pilePlace(tile), this.pile(tile).length, tile === this.picked());
      }
    });
  }

  /** Takes the tile on a square, or the top one of a pile, into the hand at `point`. */
  protected carry(from: { square: number } | { tile: number }, point: Point): void {
    const { pieces, layout, painted } = this.display;
    this.held ??=
      pieces['square' in from ? this.whereabouts.indexOf(from.square) : (this.pile(from.tile).at(-1) ?? -1)];
    this.held?.settle?.();
    const side = Math.max(layout.square, layout.trayTile) * LIFT;
    this.held?.body
      .setPosition(point.x, point.y)
      .setScale(side / painted)
      .setDepth(DEPTH.flying)
      .setAngle(-4);
    this.redraw();
  }

  protected letGo(): void {
    this.held = undefined;
  }

  protected shake(square: number): void {
    const piece = this.display.pieces[this.whereabouts.indexOf(square)];
    if (!piece) return;
    const step = (progress: number) =>
      piece.body.setAngle(12 * Math.sin(progress * 4 * Math.PI) * (1 - progress));
    this.animate({ duration: 280, ease: 'Linear', step });
  }

  /** A ripple across the finished grid. */
  protected celebrate(): void {
    const { size } = this.frame.puzzle;
    this.display.pieces.forEach(({ body }, index) => {
      const square = this.whereabouts[index] ?? 0;
      const delay = FLIGHT_MS + (120 * ((square % size) + Math.floor(square / size))) / size;
      const rest = this.homeOf(index).scale;
      const step = (progress: number) => body.setScale(rest * (1 + 0.2 * Math.sin(progress * Math.PI)));
      this.animate({ duration: 260, delay, ease: 'Linear', step });
    });
  }

  private mark(name: string, side: number, painter: Painter): Phaser.GameObjects.Image {
    return this.stamp(name, { width: side, height: side }, painter);
  }

  private makePiece(tile: number, side: number): Piece {
    const face = this.mark(`tile-${tile}`, side * TILE_STAMP, (pen, stamp) => paintTile(pen, stamp, tile));
    const dot = this.mark('dot', side * 0.3, paintHintDot).setPosition(side * 0.37, -side * 0.37);
    return { body: this.add.container(0, 0, [face, dot]), dot };
  }

  private makeTick(layout: Layout, line: Line): Phaser.GameObjects.Image {
    const { x, y } = totalCentre(layout, line);
    const { square } = layout;
    return this.mark('tick', square * 0.4, paintTick)
      .setPosition(x + square * 0.44, y - square * 0.44)
      .setVisible(false);
  }

  private homeOf(index: number): Point & { scale: number; depth: number } {
    const { puzzle: grid } = this.frame;
    const { layout, painted } = this.display;
    const square = at(this.whereabouts, index);
    if (square !== null) {
      return {
        ...squareCentre(layout, grid, square),
        scale: (layout.square * 1.04) / painted,
        depth: DEPTH.tile,
      };
    }
    const tile = at(grid.bank, index);
    const pile = this.pile(tile);
    const height = pile.indexOf(index);
    const lifted = tile === this.picked() && height === pile.length - 1;
    const { x, y } = centreOf(this.pilePlace(tile));
    // A pile leans to the upper left, and a tall one is packed closer.
    const lean =
      (height - (pile.length - 1) / 2) * layout.trayTile * PILE_STEP * Math.min(2, 4 / pile.length);
    const scale = (layout.trayTile * (lifted ? LIFT : 1)) / painted;
    return { x: x - lean / 2, y: y - lean, scale, depth: DEPTH.tile + height };
  }

  private sendHome(piece: Piece, index: number, moving: boolean): void {
    const { body } = piece;
    const home = this.homeOf(index);
    const from = { x: body.x, y: body.y, scale: body.scale, angle: body.angle };
    if (moving && distance(from, home) < 0.01 && from.scale === home.scale) return;
    piece.settle?.();
    const flies = distance(from, home) > this.display.layout.square / 2;
    const between = (start: number, end: number, progress: number) => end + (start - end) * (1 - progress);
    const step = (progress: number) => {
      const swell = flies ? 1 + 0.22 * Math.sin(progress * Math.PI) : 1;
      body
        .setPosition(between(from.x, home.x, progress), between(from.y, home.y, progress))
        .setScale(progress < 1 ? between(from.scale, home.scale, progress) * swell : home.scale)
        .setAngle(between(from.angle, 0, progress))
        .setDepth(flies && progress < 1 ? DEPTH.flying : home.depth);
    };
    if (moving) piece.settle = this.animate({ duration: flies ? FLIGHT_MS : 110, step });
    else step(1);
  }
}
