import type { Random } from '../../engine/core/random.js';
import type { Pen } from './painting.js';

/** A line of grain bends about this often, in CSS pixels, and at most so many times. */
const STEP = 9;
const MOST_STEPS = 10;

interface Plank {
  readonly length: number;
  readonly breadth: number;
  readonly colour: string;
  readonly lines: number;
  readonly strength: number;
}

/** Fills the clipped area about the origin with wood whose grain runs along x. */
export function paintPlank(
  pen: Pen,
  { length, breadth, colour, lines, strength }: Plank,
  random: Random,
): void {
  const fill = (style: string) => {
    pen.fillStyle = style;
    pen.fillRect(-length / 2, -breadth / 2, length, breadth);
  };
  fill(colour);
  fill(`rgba(${random() < 0.5 ? '255,240,210' : '50,22,0'},${random() * 0.06 * strength})`);

  // Neighbouring lines share one wave, as the rings of one tree do.
  const [phase, waves, slant] = [random() * 7, 1.5 + random() * 4, (random() - 0.5) * 0.2];
  const swell = breadth * (0.02 + random() * 0.06);
  const steps = Math.min(MOST_STEPS, Math.ceil(length / STEP));
  pen.save();
  for (let line = 0; line < lines; line++) {
    const across = ((line + random()) / lines - 0.5) * 1.3;
    const isBand = random() < 0.22;
    const isPale = random() < 0.3;
    pen.beginPath();
    for (let step = 0; step <= steps; step++) {
      const along = step / steps - 0.5;
      const bend = Math.sin(phase + along * waves + across * 2.4) * swell;
      pen.lineTo(along * length, (across + along * slant) * breadth + bend);
    }
    pen.globalAlpha = (isBand ? 0.025 + random() * 0.035 : 0.04 + random() * 0.09) * strength;
    pen.strokeStyle = isPale ? '#fff4dc' : '#3a1a04';
    pen.lineWidth = (breadth / lines) * (isBand ? 1.5 + random() * 2 : 0.15 + random() * 0.35);
    pen.stroke();
  }
  pen.restore();
}
