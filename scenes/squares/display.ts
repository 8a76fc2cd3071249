import { at } from '../../engine/core/lists.js';
import type { Side } from '../../engine/turns/two-seats.js';
import { centreOf, clamp, type Point } from '../stage/geometry.js';
import { setShadow } from '../stage/painting.js';
import type { Motion } from '../stage/stage-scene.js';
import { addCoordinates } from './coordinates.js';
import { DEPTH, squareSize, type Easel, type Image } from './easel.js';
import { rectOf, type Grid } from './grid.js';
import { liesOverPiece, MARKS, type Mark } from './marks.js';
import { changeBetween } from './motion.js';
import type { Piece, Placement, Route, Square } from './squares.js';
import type { Theme } from './themes.js';
import { paintBoard } from './wood.js';

const SLIDE_MS = 210;
const DROP_MS = 70;
const HOP_MS = 190;
const TURN_MS = 290;

export type Pictures = (piece: Piece) => CanvasImageSource;

/** The pictures on the canvas: board, marks and pieces. It shows what it is told, and lasts for one layout. */
export class Display {
  private readonly board: Image;
  private letters: Image[];
  private marks: Image[] = [];
  private readonly pieces = new Map<Square, Image>();
  private placement: Placement = new Map();
  private hand: Parameters<Display['lift']> | undefined;
  private skip: (() => void) | undefined;
  private waiting: (() => void) | undefined;

  constructor(
    private readonly easel: Easel,
    readonly grid: Grid,
    private readonly theme: Theme,
    private readonly pictures: Pictures,
    private nearSeat: Side,
  ) {
    const { x, y } = centreOf(grid.outer);
    this.board = easel.stamp('board', grid.outer, (pen) => paintBoard(pen, grid, theme)).setPosition(x, y);
    this.letters = addCoordinates(easel, grid, theme, nearSeat);
  }

  get near(): Side {
    return this.nearSeat;
  }

  /** Lets the piece that is sliding arrive first. Of several that wait, only the last is called. */
  whenStill(then: () => void): void {
    if (this.skip) this.waiting = then;
    else then();
  }

  /** Ends every motion at once, along with any that its end begins. */
  settle(): void {
    while (this.skip) this.skip();
  }

  addPiece(piece: Piece, side = this.grid.cell): Image {
    return this.easel.stamp(`piece/${piece.seat}/${piece.kind}/${side}`, squareSize(side), (pen) => {
      setShadow(pen, 'rgba(20,8,0,.5)', side * 0.05, side * 0.025);
      pen.drawImage(this.pictures(piece), 0, 0, side, side);
    });
  }

  mark(marks: readonly Mark[]): void {
    const { cell } = this.grid;
    for (const image of this.marks) image.destroy();
    this.marks = marks.map(({ square, mark }) => {
      const image = this.easel.stamp(`mark/${mark}`, squareSize(cell), (pen) => {
        pen.scale(cell, cell);
        MARKS[mark](pen);
      });
      return this.put(image, square).setDepth(liesOverPiece(mark) ? DEPTH.overPiece : DEPTH.mark);
    });
  }

  /** Shows a placement with no motion. */
  set(placement: Placement): void {
    for (const image of this.pieces.values()) image.destroy();
    this.pieces.clear();
    this.placement = placement;
    for (const [square, piece] of placement) this.pieces.set(square, this.rest(this.addPiece(piece), square));
    if (this.hand) this.lift(...this.hand);
  }

  /** Slides to a placement, along `route` where that is known. A piece in the hand sets off from there. */
  slideTo(placement: Placement, route: Route | undefined, done: () => void): void {
    const { slides, leaving, arriving } = changeBetween(this.placement, placement, route);
    const isFromHand = !this.hand && [...this.pieces.values()].some(({ depth }) => depth === DEPTH.moving);
    const travellers = slides.flatMap((way) => {
      const image = this.pieces.get(at(way, 0))?.setDepth(DEPTH.moving);
      if (!image) return [];
      return { image, stops: [{ x: image.x, y: image.y }, ...way.slice(1).map((stop) => this.centre(stop))] };
    });
    const going = leaving.flatMap((square) => this.pieces.get(square) ?? []);
    const coming = [...placement]
      .filter(([square]) => arriving.includes(square))
      .map(([square, piece]) => this.rest(this.addPiece(piece), square));
    const finish = () => {
      for (const image of coming) image.destroy();
      this.set(placement);
      done();
    };
    if (travellers.length + going.length + coming.length === 0) return finish();

    const hops = Math.max(1, ...slides.map((way) => way.length - 1));
    const { restScale } = this.easel;
    const step = (progress: number) => {
      for (const { image, stops } of travellers) this.travel(image, stops, progress);
      // What is taken stays until the taker is nearly home.
      const ending = travellers.length ? clamp((progress * hops - hops + 0.6) / 0.6, 0, 1) : progress;
      for (const image of going) image.setAlpha(1 - ending).setScale(restScale * (1 - 0.25 * ending));
      for (const image of coming) image.setAlpha(progress).setScale(restScale * (1.25 - 0.25 * progress));
    };
    const duration = isFromHand ? DROP_MS : hops > 1 ? hops * HOP_MS : SLIDE_MS;
    this.run({ duration, ease: 'Linear', step, done: finish });
  }

  /** Holds a piece up at a point, whatever the others do, until it is let go. */
  lift(square: Square, point: Point, scale: number): void {
    this.hand = [square, point, scale];
    const image = this.pieces.get(square);
    image
      ?.setPosition(point.x, point.y)
      .setDepth(DEPTH.moving)
      .setScale(this.easel.restScale * scale);
  }

  /** The piece stays in the air until the next `set` or `slideTo`. */
  letGo(): void {
    this.hand = undefined;
  }

  /** Swings the board round, the pieces staying upright, to end with `near` at the bottom and these marks. */
  turnTo(near: Side, marks: readonly Mark[]): void {
    this.nearSeat = near;
    for (const image of this.letters) image.destroy();
    this.letters = addCoordinates(this.easel, this.grid, this.theme, near);
    this.set(this.placement);
    this.mark(marks);
    const hub = centreOf(this.grid.outer);
    const flat = [this.board, ...this.marks];
    const riders = [...flat, ...this.letters, ...this.pieces.values()].map((image) => ({
      image,
      radius: Math.hypot(image.x - hub.x, image.y - hub.y),
      bearing: Math.atan2(image.y - hub.y, image.x - hub.x),
    }));
    const step = (progress: number) => {
      const angle = (progress - 1) * Math.PI;
      // Shrunk by just enough to keep the corners on the canvas.
      const fit = 1 / (Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle)));
      for (const { image, radius, bearing } of riders) {
        image.setScale(this.easel.restScale * fit);
        image.x = hub.x + Math.cos(bearing + angle) * radius * fit;
        image.y = hub.y + Math.sin(bearing + angle) * radius * fit;
      }
      for (const image of flat) image.setRotation(angle);
    };
    this.run({ duration: TURN_MS, ease: 'Sine.easeInOut', step });
  }

  private run(motion: Motion): void {
    let ended = false;
    const done = () => {
      ended = true;
      const { waiting } = this;
      this.skip = this.waiting = undefined;
      motion.done?.();
      if (waiting) this.whenStill(waiting);
    };
    const skip = this.easel.animate({ ...motion, done });
    if (ended) return;
    this.skip = () => {
      this.skip = undefined;
      skip();
    };
  }

  private travel(image: Image, stops: readonly Point[], progress: number): void {
    const legs = stops.length - 1;
    const leg = Math.min(legs - 1, Math.floor(progress * legs));
    const eased = (1 - Math.cos((progress * legs - leg) * Math.PI)) / 2;
    const [from, to] = [at(stops, leg), at(stops, leg + 1)];
    image.setPosition(from.x + (to.x - from.x) * eased, from.y + (to.y - from.y) * eased);
    image.setScale(this.easel.restScale * (1 + 0.12 * Math.sin(eased * Math.PI)));
  }

  private centre(square: Square): Point {
    return centreOf(rectOf(this.grid, square, this.nearSeat));
  }

  private put(image: Image, square: Square): Image {
    const { x, y } = this.centre(square);
    return image.setPosition(x, y);
  }

  private rest(image: Image, square: Square): Image {
    return this.put(image, square).setDepth(DEPTH.piece);
  }
}
