import { traceCircle, type Pen } from '../stage/painting.js';

// The marks that the periscope's pictures are made of.

export function fill(pen: Pen, ink: string | CanvasGradient, path: string): void {
  pen.fillStyle = ink;
  pen.fill(new Path2D(path));
}

export function line(pen: Pen, ink: string | CanvasGradient, width: number, path: string): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke(new Path2D(path));
}

export function disc(pen: Pen, ink: string | CanvasGradient, x: number, y: number, radius: number): void {
  traceCircle(pen, { x, y }, radius);
  pen.fillStyle = ink;
  pen.fill();
}

export function blend(gradient: CanvasGradient, inks: readonly string[]): CanvasGradient {
  inks.forEach((ink, index) => gradient.addColorStop(index / (inks.length - 1), ink));
  return gradient;
}

/** `ink` is six hex digits after a hash. */
export function glow(pen: Pen, ink: string, x: number, y: number, radius: number): void {
  const inks = [`${ink}cc`, `${ink}55`, `${ink}18`, `${ink}00`];
  disc(pen, blend(pen.createRadialGradient(x, y, 0, x, y, radius), inks), x, y, radius);
}

/** Rows of shrinking dots from `y`, upwards if `height` is negative: how a press blends one ink into the next. */
export function halftone(
  pen: Pen,
  ink: string,
  half: number,
  y: number,
  height: number,
  pitch: number,
): void {
  const rows = Math.max(2, Math.round(Math.abs(height) / (pitch / 2)));
  pen.setLineDash([0, pitch]);
  for (let row = 0; row < rows; row++) {
    const path = `M${-half - (row % 2) * (pitch / 2)} ${y + (Math.sign(height) * row * pitch) / 2}H${half}`;
    line(pen, ink, pitch * 0.78 * (1 - row / rows), path);
  }
  pen.setLineDash([]);
}

/** A pointed oval: a ripple, a glint or a streak of foam. */
export const sliver = (x: number, y: number, half: number, thickness: number): string =>
  `M${x - half} ${y}q${half} ${-thickness} ${2 * half} 0q${-half} ${thickness} ${-2 * half} 0`;

export function star(x: number, y: number, points: number, radiusAt: (corner: number) => number): string {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const [angle, radius] = [(corner * Math.PI) / points, radiusAt(corner)];
    return `${x + Math.sin(angle) * radius} ${y - Math.cos(angle) * radius}`;
  });
  return `M${corners.join('L')}z`;
}
