import { distance, type Point } from '../stage/geometry.js';
import { traceCircle, type Pen } from '../stage/painting.js';
import type { Drag } from '../stage/targets.js';

/** An arrow between two targets, or a ring where they are the same. */
interface Drawing {
  readonly from: string;
  readonly to: string;
}

const INK = 'rgba(16,122,64,.82)';
const HALO = 'rgba(255,255,255,.75)';
/** The oldest then makes way. */
const MOST_DRAWINGS = 64;

function paintRing(pen: Pen, centre: Point, cell: number): void {
  traceCircle(pen, centre, cell * 0.43);
  pen.strokeStyle = HALO;
  pen.lineWidth = cell * 0.13;
  pen.stroke();
  pen.strokeStyle = INK;
  pen.lineWidth = cell * 0.085;
  pen.stroke();
}

function paintArrow(pen: Pen, from: Point, to: Point, cell: number): void {
  const tip = distance(from, to) / cell - 0.08;
  const neck = tip - 0.4;
  const outline = new Path2D(`M.28 -.08H${neck}V-.24L${tip} 0L${neck} .24V.08H.28z`);
  pen.save();
  pen.translate(from.x, from.y);
  pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  pen.scale(cell, cell);
  pen.fillStyle = INK;
  pen.fill(outline);
  pen.lineJoin = 'round';
  pen.strokeStyle = HALO;
  pen.lineWidth = 0.025;
  pen.stroke(outline);
  pen.restore();
}

/** The arrows and rings that a player thinks with, drawn by the right button. Nobody else sees them. */
export class Drawings {
  private finished: readonly Drawing[] = [];
  private begun: Drawing | null = null;

  get all(): readonly Drawing[] {
    return this.begun ? [...this.finished, this.begun] : this.finished;
  }

  /** Drawing the same again rubs it out. */
  follow({ phase, target, over }: Pick<Drag, 'phase' | 'target' | 'over'>): void {
    const drawn = over && { from: target.id, to: over.id };
    this.begun = phase === 'start' || phase === 'move' ? drawn : null;
    if (phase !== 'drop' || !drawn) return;
    const others = this.finished.filter(({ from, to }) => from !== drawn.from || to !== drawn.to);
    this.finished = others.length < this.finished.length ? others : [...others, drawn].slice(-MOST_DRAWINGS);
  }

  /** Whether there were any. */
  clear(): boolean {
    const hadAny = this.finished.length > 0;
    this.finished = [];
    return hadAny;
  }

  paint(pen: Pen, centreOf: (id: string) => Point | null, cell: number): void {
    for (const drawing of this.all) {
      const [from, to] = [centreOf(drawing.from), centreOf(drawing.to)];
      if (!from || !to) continue;
      if (drawing.from === drawing.to) paintRing(pen, from, cell);
      else paintArrow(pen, from, to, cell);
    }
  }
}
