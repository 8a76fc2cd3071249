import type Phaser from 'phaser';
import { at, range } from '../../engine/core/lists.js';
import type { Seat } from '../../engine/turns/contract.js';
import { HANGAR, hasLanded, SIX, type Fleets, type RocketId } from '../../engine/turns/moonrace/track.js';
import { inset, rectAround, type Point, type Rect, type Size } from '../stage/geometry.js';
import { setShadow, type Painter, type Pen } from '../stage/painting.js';
import type { Motion, Sheet } from '../stage/stage-scene.js';
import { paintBoard } from './board-art.js';
import type { Layout } from './layout.js';
import { INK, LIVERIES, STAR } from './palette.js';
import { paintBurst, paintCount, paintDie, paintFlag, paintNoWay, paintShape } from './piece-art.js';

type Image = Phaser.GameObjects.Image;

/** What the display needs of its scene. */
export interface Easel {
  readonly restScale: number;
  stamp(name: string, size: Size, painter: Painter): Image;
  sheet(area?: Rect): Sheet;
  animate(motion: Motion): () => void;
}

export const DEPTH = { under: 1, die: 2, rocket: 3, flying: 5, over: 6 };
/** In units, as are all the lengths here. */
const ROCKET_SIDE = 1.3;
/** A rocket stands a little above the middle of its square. */
const STANCE = 0.1;

export interface Mark {
  /** Equal names share one picture. */
  readonly name: string;
  readonly at: Point;
  readonly radius: number;
  readonly depth: number;
  /** Paints about the origin, given the radius in pixels. */
  readonly paint: (pen: Pen, radius: number) => void;
}

export interface DieLook {
  readonly seat: Seat;
  /** `null` shows the seat's rocket. */
  readonly pips: number | null;
  readonly counted?: number;
  readonly lit?: boolean;
}

const arch = (progress: number): number => 4 * progress * (1 - progress);

/** The board, the rockets and the die, and the ways that they move. */
export class Display {
  private readonly rockets: Image[][];
  private readonly die: Sheet;
  private readonly marks: Image[] = [];
  private readonly motions: (() => void)[] = [];

  constructor(
    private readonly easel: Easel,
    readonly layout: Layout,
    private readonly pictures: readonly HTMLImageElement[],
  ) {
    const { unit, centre, options } = layout;
    easel.sheet().repaint((pen) => paintBoard(pen, layout));
    this.die = easel.sheet(inset(layout.die, -unit * 0.8));
    this.die.image.setOrigin(0.5).setPosition(centre.x, centre.y).setDepth(DEPTH.die);
    this.rockets = range(options.players).map((seat) =>
      range(options.rockets).map(() =>
        this.picture(`rocket/${seat}`, ROCKET_SIDE * 0.6, (pen) => {
          const side = ROCKET_SIDE * unit;
          setShadow(pen, 'rgba(10,6,40,.55)', unit * 0.08, unit * 0.04);
          pen.drawImage(at(pictures, seat), -side / 2, -side / 2, side, side);
        }),
      ),
    );
  }

  /** Ends every motion, and takes every mark away. */
  clear(): void {
    this.finishMotions();
    for (const mark of this.marks.splice(0)) mark.destroy();
  }

  showRockets(fleets: Fleets): void {
    for (const [seat, fleet] of fleets.entries())
      for (const [rocket, step] of fleet.entries()) {
        const place = this.layout.place({ seat, rocket }, step);
        this.stand({ seat, rocket }, place);
        if (hasLanded(step)) this.plantFlag(seat, place);
      }
  }

  showDie({ seat, pips, ...look }: DieLook): void {
    const face = pips ?? at(this.pictures, seat);
    this.die.repaint((pen) => paintDie(pen, this.layout.die, { livery: at(LIVERIES, seat), face, ...look }));
  }

  mark({ name, at: { x, y }, radius, depth, paint }: Mark): Image {
    const image = this.picture(name, radius, paint).setPosition(x, y).setDepth(depth);
    this.marks.push(image);
    return image;
  }

  markCount(seat: Seat, count: number, place: Point): void {
    this.mark({
      ...{ name: `count/${seat}/${count}`, at: place, radius: 0.42, depth: DEPTH.under },
      paint: (pen, radius) => paintCount(pen, radius, count, at(LIVERIES, seat)),
    });
  }

  markNoWay(place: Point): void {
    this.mark({ name: 'no-way', at: place, radius: 0.36, depth: DEPTH.over, paint: paintNoWay });
  }

  /** A few bounces, and then rest: a board that waits draws nothing. */
  bounce(images: readonly Image[]): void {
    const heights = images.map(({ y }) => y);
    this.move(1500, (progress) => {
      const lift = Math.abs(Math.sin(progress * Math.PI * 3)) * this.layout.unit * 0.22;
      images.forEach((image, index) => image.setY(at(heights, index) - lift));
    });
  }

  rocket({ seat, rocket }: RocketId): Image {
    return at(at(this.rockets, seat), rocket);
  }

  tumble(seat: Seat, pips: number, ms: number): void {
    let shown = 0;
    this.move(ms, (progress) => {
      const face = ((pips - 1 + Math.ceil((1 - progress) * 4 - 0.5) * 5) % SIX) + 1;
      if (face !== shown) this.showDie({ seat, pips: (shown = face) });
      this.die.image
        .setAngle(360 * (1 - (1 - progress) ** 2))
        .setScale(this.easel.restScale * (1 + 0.22 * arch(progress)));
    });
  }

  shakeDie(ms: number): void {
    this.move(ms, (progress) =>
      this.die.image.setAngle(Math.sin(progress * Math.PI * 4) * 9 * (1 - progress)),
    );
  }

  /** An arc `height` units high, with so many somersaults. */
  leap(id: RocketId, to: Point, ms: number, height: number, somersaults = 0): void {
    const { unit } = this.layout;
    const image = this.rocket(id);
    const from = { x: image.x, y: image.y + STANCE * unit };
    const lean = Math.sign(Math.round(to.x - from.x)) * 18;
    this.move(ms, (progress) => {
      const rise = arch(progress);
      const x = from.x + (to.x - from.x) * progress;
      this.stand(id, { x, y: from.y + (to.y - from.y) * progress - rise * height * unit });
      if (progress === 1) return;
      image
        .setDepth(DEPTH.flying)
        .setAngle(lean * rise + 360 * somersaults * progress)
        .setScale(this.easel.restScale * (1 + rise * Math.min(0.7, height * 0.5)));
    });
  }

  /** A bang, and the rocket somersaults back to its hangar. */
  bump(victim: RocketId, place: Point, ms: number): void {
    const burst = this.mark({
      name: 'bang',
      at: place,
      radius: 1.3,
      depth: DEPTH.flying - 1,
      paint: paintBurst,
    });
    this.move(ms * 0.7, (progress) =>
      burst
        .setScale(this.easel.restScale * Math.min(1, 0.3 + progress * 4))
        .setAngle(progress * 25)
        .setAlpha(Math.min(1, (1 - progress) * 3)),
    );
    this.scatterStars(place, 1.9, ms);
    this.leap(victim, this.layout.place(victim, HANGAR), ms, 1.4, 3);
  }

  scatterStars(from: Point, reach: number, ms: number): void {
    const stars = range(8).map(() =>
      this.mark({
        ...{ name: 'star', at: from, radius: 0.3, depth: DEPTH.over },
        paint: (pen, radius) => paintShape(pen, STAR, { x: 0, y: 0 }, radius * 0.9, INK.gold, 0, INK.outline),
      }),
    );
    this.move(ms, (progress) => {
      const flown = (1 - (1 - progress) ** 3) * reach * this.layout.unit;
      for (const [index, star] of stars.entries()) {
        const angle = ((index + 0.5) * 2 * Math.PI) / stars.length;
        star.setPosition(from.x + Math.cos(angle) * flown, from.y + Math.sin(angle) * flown);
        star.setAngle(progress * 240).setAlpha(Math.min(1, (1 - progress) * 3));
      }
    });
  }

  finishMotions(): void {
    for (const finish of this.motions.splice(0)) finish();
  }

  private plantFlag(seat: Seat, { x, y }: Point): void {
    const { unit } = this.layout;
    this.mark({
      name: `flag/${seat}`,
      at: { x: x + unit * 0.52, y: y - unit * 0.42 },
      radius: 0.3,
      depth: DEPTH.flying - 1,
      paint: (pen, radius) => paintFlag(pen, radius, at(LIVERIES, seat)),
    });
  }

  /** Lower rockets stand in front. */
  private stand(id: RocketId, { x, y }: Point): void {
    const { unit, centre } = this.layout;
    this.rocket(id)
      .setPosition(x, y - STANCE * unit)
      .setAngle(0)
      .setScale(this.easel.restScale)
      .setDepth(DEPTH.rocket + y / (4 * centre.y));
  }

  private move(duration: number, step: (progress: number) => void): void {
    this.motions.push(this.easel.animate({ duration, ease: 'Linear', step }));
  }

  private picture(name: string, radius: number, paint: Mark['paint']): Image {
    const pixels = radius * this.layout.unit;
    return this.easel.stamp(name, rectAround({ x: 0, y: 0 }, 2 * pixels + 2), (pen) => {
      pen.translate(pixels + 1, pixels + 1);
      paint(pen, pixels);
    });
  }
}
