import { centreOf, inset, type Point, type Rect } from './geometry.js';
import { ICONS, type IconName } from './icons.js';
import { font } from './fonts.js';
import { paintText, setShadow, traceRounded, type Pen } from './painting.js';

export interface ButtonColours {
  readonly face: string;
  readonly ink: string;
  readonly edge: string;
}

export interface ButtonFace {
  readonly rect: Rect;
  readonly enabled: boolean;
  readonly icon?: IconName;
  readonly text?: string;
}

export function paintIcon(pen: Pen, icon: IconName, centre: Point, size: number, colour: string): void {
  pen.save();
  pen.translate(centre.x - size / 2, centre.y - size / 2);
  pen.scale(size / 24, size / 24);
  pen.strokeStyle = colour;
  pen.lineWidth = 2.2;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke(new Path2D(ICONS[icon]));
  pen.restore();
}

/** A button with nothing on it. */
export function paintButtonBase(pen: Pen, { rect, enabled }: ButtonFace, colours: ButtonColours): void {
  const unit = Math.min(rect.width, rect.height);
  pen.save();
  // A face that faded as much as its words would turn to mud on a dark page.
  pen.globalAlpha = enabled ? 1 : 0.8;
  traceRounded(pen, inset(rect, 1), unit * 0.28);
  if (enabled) setShadow(pen, 'rgba(0,0,0,.25)', unit * 0.08, unit * 0.04);
  pen.fillStyle = colours.face;
  pen.fill();
  pen.shadowColor = 'transparent';
  pen.strokeStyle = colours.edge;
  pen.lineWidth = Math.max(1, unit * 0.03);
  pen.stroke();
  pen.restore();
}

/** Its icon and its text. */
export function paintButtonLabel(
  pen: Pen,
  { rect, enabled, icon, text }: ButtonFace,
  colours: ButtonColours,
): void {
  const unit = Math.min(rect.width, rect.height);
  pen.save();
  pen.globalAlpha = enabled ? 1 : 0.55;
  const centre = centreOf(rect);
  const iconSize = icon ? unit * 0.48 : 0;
  const gap = icon && text ? unit * 0.14 : 0;
  const size = unit * 0.36;
  pen.font = font(size, 600);
  const maxWidth = rect.width - unit * 0.4 - iconSize - gap;
  const textWidth = text ? Math.min(maxWidth, pen.measureText(text).width) : 0;
  const left = centre.x - (iconSize + gap + textWidth) / 2;
  if (icon) paintIcon(pen, icon, { x: left + iconSize / 2, y: centre.y }, iconSize, colours.ink);
  if (text) {
    const style = { size, weight: 600, colour: colours.ink, align: 'left', maxWidth } as const;
    paintText(pen, text, { x: left + iconSize + gap, y: centre.y }, style);
  }
  pen.restore();
}

/** A button drawn on the canvas. Listing a target with the same rectangle makes it work. */
export function paintButton(pen: Pen, face: ButtonFace, colours: ButtonColours): void {
  paintButtonBase(pen, face, colours);
  paintButtonLabel(pen, face, colours);
}
