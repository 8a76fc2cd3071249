import { font } from './fonts.js';
import type { Point, Rect, Size } from './geometry.js';

/** A 2D context that already scales CSS pixels to device pixels. */
export type Pen = CanvasRenderingContext2D;
export type Painter = (pen: Pen, size: Size) => void;

const pictures = new Map<string, Promise<HTMLImageElement>>();

/** Decodes an SVG or bitmap, once. Drawn with a pen, an SVG is sharp at any size. */
export function loadPicture(url: string): Promise<HTMLImageElement> {
  const known = pictures.get(url);
  if (known) return known;
  const picture = Object.assign(new Image(), { src: url });
  const loading = picture.decode().then(() => picture);
  pictures.set(url, loading);
  loading.catch(() => pictures.delete(url));
  return loading;
}

export function blankCanvas({ width, height }: Size, pixelRatio: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(width * pixelRatio));
  canvas.height = Math.max(1, Math.ceil(height * pixelRatio));
  return canvas;
}

export function clipTo(pen: Pen, { x, y, width, height }: Rect): void {
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
}

/** Clears a canvas, or only `part` of it, and paints that afresh. */
export function paintCanvas(
  canvas: HTMLCanvasElement,
  size: Size,
  pixelRatio: number,
  painter: Painter,
  part?: Rect,
): void {
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The browser gave no 2D canvas.');
  pen.save();
  if (part) {
    // Whole pixels, or the edge would show as a seam.
    const pixels = (length: number) => Math.round(length * pixelRatio);
    clipTo(pen, {
      x: pixels(part.x),
      y: pixels(part.y),
      width: pixels(part.width),
      height: pixels(part.height),
    });
  }
  pen.clearRect(0, 0, canvas.width, canvas.height);
  // A board is the same in every language.
  pen.direction = 'ltr';
  pen.scale(pixelRatio, pixelRatio);
  painter(pen, size);
  pen.restore();
}

/** How many pixels of its canvas a pen now covers with one unit. */
export function pixelRatioOf(pen: Pen): number {
  const { a, b } = pen.getTransform();
  return Math.hypot(a, b);
}

/** Shadows ignore the pen's transform, so they are scaled here. */
export function setShadow(pen: Pen, colour: string, blur: number, drop = 0): void {
  const scale = pixelRatioOf(pen);
  pen.shadowColor = colour;
  pen.shadowBlur = blur * scale;
  pen.shadowOffsetY = drop * scale;
}

/** Begins a path. Written out because TV browsers lack `roundRect`. */
export function traceRounded(pen: Pen, { x, y, width, height }: Rect, radius: number): void {
  const bend = Math.max(0, Math.min(radius, width / 2, height / 2));
  pen.beginPath();
  pen.moveTo(x + bend, y);
  pen.arcTo(x + width, y, x + width, y + height, bend);
  pen.arcTo(x + width, y + height, x, y + height, bend);
  pen.arcTo(x, y + height, x, y, bend);
  pen.arcTo(x, y, x + width, y, bend);
  pen.closePath();
}

/** Begins a path. */
export function traceCircle(pen: Pen, { x, y }: Point, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, Math.max(0, radius), 0, Math.PI * 2);
}

export interface TextStyle {
  readonly size: number;
  readonly colour: string;
  readonly weight?: number;
  readonly align?: 'left' | 'center' | 'right';
  /** Longer text is set smaller, never clipped. */
  readonly maxWidth?: number;
}

/** One line, its capitals centred on `at.y`. */
export function paintText(pen: Pen, text: string, at: Point, style: TextStyle): void {
  const { colour, weight, align = 'center', maxWidth = Infinity } = style;
  pen.font = font(style.size, weight);
  const size = style.size * Math.min(1, maxWidth / pen.measureText(text).width);
  pen.font = font(size, weight);
  pen.fillStyle = colour;
  pen.textAlign = align;
  // An isolated name has no say in which way its sentence runs.
  pen.direction = /\p{Script=Arabic}/u.test(text.replace(/\u2068.*?\u2069/g, '')) ? 'rtl' : 'ltr';
  pen.textBaseline = 'alphabetic';
  pen.fillText(text, at.x, at.y + size * 0.35);
}
