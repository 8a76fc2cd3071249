import sputnik from '../../assets/art/starbattle/craft-1.svg';
import rocket from '../../assets/art/starbattle/craft-2.svg';
import orbiter from '../../assets/art/starbattle/craft-3.svg';
import station from '../../assets/art/starbattle/craft-4.svg';
import { at } from '../../engine/core/lists.js';
import { centreOf, type Rect } from '../stage/geometry.js';
import { blankCanvas, loadPicture, paintCanvas, pixelRatioOf, type Pen } from '../stage/painting.js';

export type Condition = 'whole' | 'wrecked';

/** The four craft, by length. Each picture lies nose to the right, one square high. */
export class CraftArt {
  private pictures: readonly HTMLImageElement[] = [];
  private readonly baked = new Map<string, HTMLCanvasElement>();

  async load(): Promise<void> {
    this.pictures = await Promise.all([sputnik, rocket, orbiter, station].map(loadPicture));
  }

  /** Frees the pictures made for an earlier size of screen. */
  forget(): void {
    this.baked.clear();
  }

  /** Fills `rect`, nose up if that is taller than wide. */
  paint(pen: Pen, length: number, rect: Rect, condition: Condition = 'whole'): void {
    const cell = Math.min(rect.width, rect.height);
    const picture = this.bake(length, Math.ceil(cell * pixelRatioOf(pen)), condition);
    const { x, y } = centreOf(rect);
    pen.save();
    pen.translate(x, y);
    if (rect.height > rect.width * 1.5) pen.rotate(-Math.PI / 2);
    pen.drawImage(picture, (-cell * length) / 2, -cell / 2, cell * length, cell);
    pen.restore();
  }

  // Drawing an SVG is slow, and a canvas is also the only place where it can be scorched.
  private bake(length: number, cell: number, condition: Condition): HTMLCanvasElement {
    const key = `${length}/${cell}/${condition}`;
    const known = this.baked.get(key);
    if (known) return known;
    const size = { width: cell * length, height: cell };
    const canvas = blankCanvas(size, 1);
    paintCanvas(canvas, size, 1, (pen) => {
      pen.drawImage(at(this.pictures, length - 1), 0, 0, size.width, size.height);
      if (condition === 'wrecked') scorch(pen, length, cell);
    });
    this.baked.set(key, canvas);
    return canvas;
  }
}

/** Chars the hull, and breaks each module along a glowing crack. */
function scorch(pen: Pen, length: number, cell: number): void {
  pen.scale(cell / 100, cell / 100);
  pen.globalCompositeOperation = 'source-atop';
  pen.fillStyle = 'rgba(58, 34, 52, 0.62)';
  pen.fillRect(0, 0, length * 100, 100);
  for (let module = 0; module < length; module++) {
    const lean = module % 2 ? -1 : 1;
    const crack = new Path2D(
      `M${module * 100 + 55 - lean * 8} 0l${lean * 12} 36l${lean * -14} 14l${lean * 15} 14l${lean * -6} 36`,
    );
    for (const [width, colour, mode] of [
      [30, 'rgba(255, 96, 48, 0.35)', 'source-atop'],
      [14, '#ff9a4d', 'source-atop'],
      [7, '#000', 'destination-out'],
    ] as const) {
      pen.globalCompositeOperation = mode;
      pen.lineWidth = width;
      pen.strokeStyle = colour;
      pen.stroke(crack);
    }
  }
}
