import { range } from '../../../core/lists.js';
import type { Figure } from '../figure.js';
import {
  boxesMeet,
  circleMeetsBox,
  polar,
  strokeMeetsBox,
  strokeOf,
  type Box,
  type Point,
  type Stroke,
  type Wedge,
} from './plane.js';

/** A figure and its labels keep within this, in pixels, so a 320 px screen shows them at full size. */
export const FRAME = { width: 304, height: 272 } as const;

const STROKE_GAP = 2;
const TEXT_GAP = 3;

export const arcStrokes = ({ vertex, start, size }: Wedge, radius: number): Stroke[] => {
  const pieces = Math.ceil(size / 25);
  const along = (index: number) => polar(vertex, start + (size * index) / pieces, radius);
  return range(pieces).map((index) => [along(index), along(index + 1)]);
};

/** Keeps track of the ink on the page, so that each new label finds clear paper. */
export class Sheet {
  private constructor(
    private readonly circles: readonly { centre: Point; radius: number }[],
    private readonly strokes: Stroke[],
    private readonly texts: Box[],
  ) {}

  static of(figure: Figure): Sheet {
    const circles = figure.circles.map(({ drawn: [x, y, radius] }) => ({ centre: { x, y }, radius }));
    return new Sheet(
      circles,
      figure.lines.map((line) => strokeOf(figure, line)),
      [],
    );
  }

  draw(strokes: readonly Stroke[]): void {
    this.strokes.push(...strokes);
  }

  write(text: Box): void {
    this.texts.push(text);
  }

  /** Whether a text would lie inside the frame and touch nothing. */
  hasRoomFor(text: Box, extraGap = 0): boolean {
    const gap = STROKE_GAP + extraGap;
    return (
      Math.abs(text.x - FRAME.width / 2) + text.width / 2 <= FRAME.width / 2 &&
      Math.abs(text.y - FRAME.height / 2) + text.height / 2 <= FRAME.height / 2 &&
      !this.texts.some((other) => boxesMeet(text, other, TEXT_GAP + extraGap)) &&
      !this.strokes.some((stroke) => strokeMeetsBox(stroke, text, gap)) &&
      !this.circles.some(({ centre, radius }) => circleMeetsBox(centre, radius, text, gap))
    );
  }
}
