import { paintButtonBase, paintButtonLabel, type ButtonColours, type ButtonFace } from '../stage/buttons.js';
import { centreOf, clamp, contains, inset, rectAround, type Point, type Rect } from '../stage/geometry.js';
import { clipTo, setShadow, traceCircle, type Pen } from '../stage/painting.js';
import type { Sheet } from '../stage/stage-scene.js';
import type { GridTools } from './layout.js';
import { largestCell, placeOf, type Viewport } from './viewport.js';

const LOUPE_RADIUS = 46;
const LOUPE_CELL = 27;
/** How far from the aim the loupe's middle lies: clear of the finger. */
const LOUPE_LIFT = 88;
/** Room around a part for its rim and its shadow. */
const MARGIN = 18;

export interface AimColours {
  /** Behind the loupe's picture. */
  readonly surface: string;
  readonly aim: string;
  readonly confirm: ButtonColours;
}

interface AimArt {
  readonly colours: AimColours;
  /** The mover's piece. */
  piece(pen: Pen, at: Point, cell: number): void;
  /** All that the loupe shows under the aim. */
  position(pen: Pen, view: Viewport): void;
}

const guideBreadth = (cell: number): number => Math.max(3, cell * 0.2);

/** The aimed crossing's whole row and column, which a finger cannot hide. */
function guidesThrough({ window, cell }: Viewport, { x, y }: Point): [Rect, Rect] {
  const middle = centreOf(window);
  return [
    rectAround({ x: middle.x, y }, window.width, guideBreadth(cell)),
    rectAround({ x, y: middle.y }, guideBreadth(cell), window.height),
  ];
}

/** Above the aim, or beside it at the top of the board. */
function placeOfLoupe(window: Rect, { x, y }: Point): Point {
  const within = (at: number, edge: number) =>
    clamp(at, edge + LOUPE_RADIUS, edge + window.width - LOUPE_RADIUS);
  if (y - LOUPE_LIFT - LOUPE_RADIUS >= window.y) return { x: within(x, window.x), y: y - LOUPE_LIFT };
  return {
    x: within(x > centreOf(window).x ? x - LOUPE_LIFT : x + LOUPE_LIFT, window.x),
    y: within(y, window.y),
  };
}

/**
 * What shows a finger's aim. Each part is a small sheet that follows it, since one as large as the board is dear
 * to paint at every tap. So are shadows, which are painted once.
 */
export class AimMarks {
  private readonly sheets: Record<'row' | 'column' | 'piece' | 'rim' | 'loupe', Sheet>;
  private readonly button: Record<'base' | 'label', Sheet> | undefined;

  constructor(
    sheet: (area: Rect) => Sheet,
    view: Viewport,
    tools: GridTools | null,
    private readonly art: AimArt,
  ) {
    const { window } = view;
    const sized = (width: number, height = width) => sheet(rectAround(centreOf(window), width, height));
    const guide = guideBreadth(largestCell(view)) + 2;
    this.sheets = {
      row: sized(window.width + 2, guide),
      column: sized(guide, window.height + 2),
      piece: sized(largestCell(view) + MARGIN),
      rim: sized(2 * (LOUPE_RADIUS + MARGIN)),
      loupe: sized(2 * LOUPE_RADIUS + 2),
    };
    this.sheets.rim.repaint((pen) => {
      setShadow(pen, 'rgba(0,0,0,.35)', 8, 3);
      traceCircle(pen, centreOf(window), LOUPE_RADIUS + 3);
      pen.fillStyle = art.colours.aim;
      pen.fill();
    });
    if (!tools) return;
    const rect = tools.place;
    this.button = { base: sheet(inset(rect, -MARGIN / 2)), label: sheet(rect) };
    this.button.base.repaint((pen) => paintButtonBase(pen, { rect, enabled: true }, art.colours.confirm));
  }

  hide(): void {
    for (const { image } of Object.values({ ...this.sheets, ...this.button })) image.setVisible(false);
  }

  /** `confirm` is the button that plays the aim, where there is one. */
  show(view: Viewport, aim: Point, confirm: ButtonFace | undefined): void {
    const { sheets, button } = this;
    const { window, cell } = view;
    const at = placeOf(view, aim);
    const paintAt = (sheet: Sheet, centre: Point, painter: (pen: Pen) => void) => {
      sheet.image.setVisible(true);
      sheet.moveTo(centre);
      sheet.repaint((pen) => {
        clipTo(pen, window);
        painter(pen);
      });
    };
    this.hide();
    const [row, column] = guidesThrough(view, at);
    paintAt(sheets.row, centreOf(row), (pen) => this.paintGuide(pen, row));
    paintAt(sheets.column, centreOf(column), (pen) => this.paintGuide(pen, column));
    paintAt(sheets.piece, at, (pen) => this.paintAimed(pen, at, cell));
    if (button && confirm) {
      button.base.image.setVisible(true);
      button.label.image.setVisible(true);
      button.label.repaint((pen) => paintButtonLabel(pen, confirm, this.art.colours.confirm));
    }
    // The loupe is for cells that are too small to judge by eye.
    if (cell > LOUPE_CELL * 0.75 || !contains(window, at)) return;
    const centre = placeOfLoupe(window, at);
    sheets.rim.image.setVisible(true);
    sheets.rim.moveTo(centre);
    paintAt(sheets.loupe, centre, (pen) => this.paintLoupe(pen, view, aim, centre));
  }

  private paintGuide(pen: Pen, { x, y, width, height }: Rect): void {
    pen.globalAlpha = 0.28;
    pen.fillStyle = this.art.colours.aim;
    pen.fillRect(x, y, width, height);
    pen.globalAlpha = 1;
  }

  private paintAimed(pen: Pen, at: Point, cell: number): void {
    pen.strokeStyle = this.art.colours.aim;
    pen.lineWidth = 2;
    traceCircle(pen, at, Math.max(8, cell * 0.5));
    pen.stroke();
    this.art.piece(pen, at, cell);
  }

  private paintLoupe(pen: Pen, view: Viewport, aim: Point, centre: Point): void {
    const aimed = placeOf({ ...view, cell: LOUPE_CELL, corner: { x: 0, y: 0 } }, aim);
    const corner = { x: centre.x - aimed.x, y: centre.y - aimed.y };
    const magnified = { ...view, window: rectAround(centre, 2 * LOUPE_RADIUS), cell: LOUPE_CELL, corner };
    traceCircle(pen, centre, LOUPE_RADIUS);
    pen.fillStyle = this.art.colours.surface;
    pen.fill();
    pen.clip();
    this.art.position(pen, magnified);
    for (const guide of guidesThrough(magnified, centre)) this.paintGuide(pen, guide);
    this.paintAimed(pen, centre, LOUPE_CELL);
  }
}
