import { centreOf, clamp, rectAround, type Point, type Rect } from '../stage/geometry.js';
import { paintText, setShadow, traceRounded, type Pen } from '../stage/painting.js';
import type { Sheet } from '../stage/stage-scene.js';
import type { Display } from './display.js';
import { DEPTH, type Easel, type Image } from './easel.js';
import type { Grid } from './grid.js';
import { paintPicker } from './picker.js';
import type { Piece } from './squares.js';
import type { Theme } from './themes.js';

const GHOST_ALPHA = 0.45;
const PROMPT = { width: 156, height: 32, tail: 7, fill: '#16233b', rim: '#ffffff' };

/** A speech bubble that points at a square, from the side away from the piece that is to go there. */
function paintPrompt(pen: Pen, { field, cell }: Grid, from: Point, to: Point, text: string): void {
  const { width, height, tail, fill, rim } = PROMPT;
  const reach = cell / 2 + tail + height;
  const fits = (way: number) => Math.abs(to.y + way * reach - centreOf(field).y) < field.height / 2;
  const away = to.y > from.y ? 1 : -1;
  const way = fits(away) ? away : -away;
  const x = clamp(to.x, field.x + width / 2 + 2, field.x + field.width - width / 2 - 2);
  const [tip, y] = [to.y + (way * cell) / 2, to.y + way * (reach - height / 2)];
  pen.save();
  traceRounded(pen, { ...rectAround({ x, y }, height), x: x - width / 2, width }, 8);
  pen.moveTo(to.x - tail, tip + way * tail);
  pen.lineTo(to.x, tip);
  pen.lineTo(to.x + tail, tip + way * tail);
  setShadow(pen, 'rgba(0,0,0,.5)', 6, 2);
  pen.strokeStyle = rim;
  pen.lineWidth = 3;
  pen.stroke();
  pen.restore();
  pen.fillStyle = fill;
  pen.fill();
  paintText(pen, text, { x, y }, { size: 14, weight: 600, colour: rim, maxWidth: width - 14 });
}

/** What lies over the pieces for a while: the picker, an aimed move, and arrows. It lasts for one layout. */
export class Overlays {
  private readonly sheets = new Map<number, Sheet>();
  private choices: Image[] = [];
  private ghost: Image | undefined;

  constructor(
    private readonly easel: Easel,
    private readonly display: Display,
    private readonly theme: Theme,
  ) {}

  showPicker(beside: Rect | undefined, choices: readonly { piece: Piece; rect: Rect }[]): void {
    const { display, theme } = this;
    for (const image of this.choices) image.destroy();
    this.choices = choices.map(({ piece, rect }) => {
      const { x, y } = centreOf(rect);
      return display
        .addPiece(piece, rect.width * 0.88)
        .setPosition(x, y)
        .setDepth(DEPTH.picker + 1);
    });
    const rects = choices.map(({ rect }) => rect);
    const isOpen = beside && choices.length > 0;
    this.paint(DEPTH.picker, isOpen ? (pen) => paintPicker(pen, display.grid, theme, beside, rects) : null);
  }

  /** The piece stays where it is, so that the move does not look played. */
  showAim(aim: { piece: Piece; from: Point; to: Point; prompt: string } | null): void {
    const { display } = this;
    this.ghost?.destroy();
    this.ghost = aim ? display.addPiece(aim.piece).setPosition(aim.to.x, aim.to.y) : undefined;
    this.ghost?.setAlpha(GHOST_ALPHA).setDepth(DEPTH.overPiece);
    this.paint(DEPTH.moving, aim && ((pen) => paintPrompt(pen, display.grid, aim.from, aim.to, aim.prompt)));
  }

  showArrows(painter: ((pen: Pen) => void) | null): void {
    this.paint(DEPTH.overPiece, painter);
  }

  /** A sheet is as large as the board, so each is made only when it is first needed. */
  private paint(depth: number, painter: ((pen: Pen) => void) | null): void {
    if (painter && !this.sheets.has(depth)) this.sheets.set(depth, this.easel.sheet(this.display.grid.field));
    const sheet = this.sheets.get(depth);
    sheet?.image.setDepth(depth).setVisible(painter !== null);
    if (painter) sheet?.repaint(painter);
  }
}
