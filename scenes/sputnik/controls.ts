import { isUpper, sideOf } from '../../engine/arcade/sputnik/types.js';
import { centreOf, inset, rectAround, type Rect } from '../stage/geometry.js';
import { paintText, setShadow, traceCircle, traceRounded, type Pen } from '../stage/painting.js';
import type { RedButton } from './layout.js';
import { downward, fill, paintHollow, PRINT, stroke } from './plastic.js';

/** The arrow that points at a button's rail, moulded into its cap. */
function traceArrow(pen: Pen, { rail, centre, radius }: RedButton, drop: number): void {
  pen.save();
  pen.translate(centre.x, centre.y + drop);
  pen.scale((sideOf(rail) === 'left' ? radius : -radius) / 50, (isUpper(rail) ? radius : -radius) / 50);
  pen.beginPath();
  for (const [x, y] of [
    [-14, -14],
    [10, -14],
    [2.5, -6.5],
    [17, 8],
    [8, 17],
    [-6.5, 2.5],
    [-14, 10],
  ] as const)
    pen.lineTo(x, y);
  pen.closePath();
  pen.restore();
}

export const redBounds = ({ centre, radius }: RedButton): Rect => rectAround(centre, radius * 2.6);

/** `key` is the letter to print beside it, where there is a keyboard. */
export function paintRedButton(pen: Pen, button: RedButton, pressed: boolean, key: string | null): void {
  const { centre, radius, rail } = button;
  const well = rectAround(centre, radius * 2.26);
  paintHollow(pen, well, well.width, downward(pen, well, '#a69c84', '#faf5e6'));
  traceCircle(pen, centre, radius * 1.01);
  fill(pen, '#2b0d0b');
  const rise = radius * (pressed ? -0.02 : 0.09);
  traceCircle(pen, centre, radius * 0.96);
  fill(pen, '#7d120f', pressed ? 0 : radius * 0.1);

  const top = { x: centre.x, y: centre.y - rise };
  const dome = pen.createRadialGradient(
    top.x - radius * 0.3,
    top.y - radius * 0.45,
    0,
    top.x,
    top.y,
    radius * 1.1,
  );
  const colours = pressed ? ['#d8402f', '#bb2219', '#7f120f'] : ['#ff7a5e', '#e3301f', '#a81813'];
  colours.forEach((colour, index) => dome.addColorStop(index / 2, colour));
  traceCircle(pen, top, radius * 0.94);
  fill(pen, dome);
  pen.beginPath();
  pen.arc(top.x, top.y, radius * 0.8, Math.PI * 1.12, Math.PI * 1.52);
  pen.lineCap = 'round';
  stroke(pen, `rgba(255,235,225,${pressed ? 0.2 : 0.6})`, radius * 0.07);

  traceArrow(pen, button, 1.3 - rise);
  fill(pen, 'rgba(255,190,170,.6)');
  traceArrow(pen, button, -rise);
  fill(pen, '#8e130f');
  if (key === null) return;
  const inward = sideOf(rail) === 'left' ? 1 : -1;
  const corner = { x: centre.x + inward * radius * 1.1, y: centre.y + radius * 1.06 };
  paintText(pen, key, corner, { size: radius * 0.36, weight: 700, colour: PRINT });
}

const labelSize = (area: Rect): number => area.height * 0.25;
const controlIn = (area: Rect, width: number, height: number): Rect =>
  rectAround(
    { x: centreOf(area).x, y: area.y + area.height * 0.34 },
    area.height * width,
    area.height * height,
  );

function paintLabel(pen: Pen, area: Rect, label: string): void {
  const at = { x: centreOf(area).x, y: area.y + area.height * 0.8 };
  paintText(pen, label, at, { size: labelSize(area), weight: 700, colour: PRINT, maxWidth: area.width - 6 });
}

export function paintSmallButton(pen: Pen, area: Rect, label: string, pressed: boolean): void {
  const well = controlIn(area, 1.16, 0.44);
  paintHollow(pen, well, well.height, '#2a211a');
  const cap = { ...inset(well, 2), y: well.y + (pressed ? 2.6 : 0.4) };
  traceRounded(pen, cap, cap.height);
  fill(
    pen,
    pressed ? downward(pen, cap, '#44484d', '#6b7076') : downward(pen, cap, '#b9bec4', '#7c8288', '#565b61'),
    pressed ? 0 : 1.6,
  );
  paintLabel(pen, area, label);
}

export function paintLamp(pen: Pen, area: Rect, label: string, lit: boolean): void {
  const socket = controlIn(area, 0.42, 0.42);
  const centre = centreOf(socket);
  paintHollow(pen, socket, socket.width, downward(pen, socket, '#6d6551', '#d9d2bd'));
  traceCircle(pen, centre, socket.width * 0.37);
  const bulb = pen.createRadialGradient(
    centre.x - 1.5,
    centre.y - 2,
    0,
    centre.x,
    centre.y,
    socket.width * 0.4,
  );
  (lit ? ['#f4ffd9', '#6fe04a', '#1f9a2c'] : ['#59634f', '#2c3527', '#1a2018']).forEach((colour, index) =>
    bulb.addColorStop(index / 2, colour),
  );
  pen.save();
  if (lit) setShadow(pen, '#63ff45', 7);
  fill(pen, bulb);
  pen.restore();
  paintLabel(pen, area, label);
}
