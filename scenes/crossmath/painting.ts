import { at, range } from '../../engine/core/lists.js';
import {
  lineState,
  type Cells,
  type Grid,
  type Line,
  type Operator,
} from '../../engine/puzzles/crossmath/grid.js';
import { PAPER } from '../puzzles/paper.js';
import { paintIcon } from '../stage/buttons.js';
import { centreOf, inset, rectAround, type Point, type Rect, type Size } from '../stage/geometry.js';
import { paintText, setShadow, traceCircle, traceRounded, type Pen } from '../stage/painting.js';
import { spotOf, type Layout } from './layout.js';

const BEND = 0.17;
const ENAMEL = { light: '#3f7fd6', dark: '#2358ad', side: '#163c7a', figure: '#ffffff' };
/** × and ÷ go first, and a coloured pencil also keeps a small ÷ from passing for +. */
const FIRST_SIGNS = '#8a2aa0';
/** A stamp is this much larger than its tile, to hold the shadow. */
export const TILE_STAMP = 1.4;

export const squareCentre = (layout: Layout, { size }: Grid, square: number): Point =>
  spotOf(layout, square % size, Math.floor(square / size));

/** A point on a line, `step` squares from its start. */
const along = (layout: Layout, { kind, number }: Line, step: number): Point =>
  kind === 'row' ? spotOf(layout, step, number - 1) : spotOf(layout, number - 1, step);

export const totalCentre = (layout: Layout, line: Line): Point => along(layout, line, line.squares.length);

const middleOf = (size: Size): Point => centreOf({ x: 0, y: 0, ...size });

/** An enamelled tile with some thickness to it. */
export function paintTile(pen: Pen, stamp: Size, tile: number): void {
  const side = stamp.width / TILE_STAMP;
  const body = rectAround(middleOf(stamp), side);
  const face = { ...body, height: side * 0.92 };
  pen.save();
  setShadow(pen, 'rgba(30,30,50,.4)', side * 0.08, side * 0.045);
  traceRounded(pen, body, side * BEND);
  pen.fillStyle = ENAMEL.side;
  pen.fill();
  pen.restore();
  const glaze = pen.createLinearGradient(0, face.y, 0, face.y + face.height);
  glaze.addColorStop(0, ENAMEL.light);
  glaze.addColorStop(0.55, ENAMEL.dark);
  traceRounded(pen, face, side * BEND);
  pen.fillStyle = glaze;
  pen.fill();
  const rim = pen.createLinearGradient(0, face.y, 0, face.y + face.height);
  rim.addColorStop(0, 'rgba(255,255,255,.6)');
  rim.addColorStop(1, 'rgba(255,255,255,.08)');
  traceRounded(pen, inset(face, side * 0.035), side * (BEND - 0.03));
  pen.strokeStyle = rim;
  pen.lineWidth = side * 0.025;
  pen.stroke();
  setShadow(pen, 'rgba(10,25,70,.5)', 0, side * 0.025);
  paintText(pen, String(tile), centreOf(face), { size: side * 0.62, weight: 600, colour: ENAMEL.figure });
}

function paintDisc(pen: Pen, centre: Point, radius: number, colour: string): void {
  traceCircle(pen, centre, radius);
  pen.fillStyle = colour;
  pen.fill();
  pen.strokeStyle = PAPER.sheet;
  pen.lineWidth = radius * 0.22;
  pen.stroke();
}

export const paintHintDot = (pen: Pen, stamp: Size): void =>
  paintDisc(pen, middleOf(stamp), stamp.width * 0.42, PAPER.amberDot);

export function paintTick(pen: Pen, stamp: Size): void {
  paintDisc(pen, middleOf(stamp), stamp.width * 0.44, PAPER.green);
  paintIcon(pen, 'check', middleOf(stamp), stamp.width * 0.72, PAPER.sheet);
}

/** Strokes within a square from -1 to 1. */
const SIGNS: Readonly<Record<Operator | '=' | '≠', string>> = {
  '+': 'M-1 0H1M0-1V1',
  '-': 'M-1 0H1',
  '*': 'M-.76-.76.76.76M.76-.76-.76.76',
  '/': 'M-1 0H1M0-1.02a.08.08 0 1 0 .01 0M0 .86a.08.08 0 1 0 .01 0',
  '=': 'M-1-.42H1M-1 .42H1',
  '≠': 'M-1-.42H1M-1 .42H1M.5-1.15-.5 1.15',
};

function paintSign(pen: Pen, sign: keyof typeof SIGNS, centre: Point, square: number, colour: string): void {
  pen.save();
  pen.translate(centre.x, centre.y);
  pen.scale(square * 0.15, square * 0.15);
  pen.strokeStyle = colour;
  pen.lineWidth = 0.34;
  pen.lineCap = 'round';
  pen.stroke(new Path2D(SIGNS[sign]));
  pen.restore();
}

function fillRounded(pen: Pen, rect: Rect, radius: number, colour: string): void {
  traceRounded(pen, rect, radius);
  pen.fillStyle = colour;
  pen.fill();
}

function outline(pen: Pen, rect: Rect, width: number, colour: string, dashes: number[] = []): void {
  traceRounded(pen, rect, Math.min(rect.width, rect.height) * BEND);
  pen.setLineDash(dashes);
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke();
  pen.setLineDash([]);
}

/** Shaded as with the side of a pencil. */
function paintGiven(pen: Pen, box: Rect, given: number): void {
  const side = box.width;
  fillRounded(pen, box, side * BEND, PAPER.shade);
  pen.save();
  pen.clip();
  pen.beginPath();
  for (const stroke of range(18)) {
    const x = box.x + (stroke / 9) * side;
    pen.moveTo(x, box.y);
    pen.lineTo(x - side * (1 + 0.04 * (stroke % 3)), box.y + side);
  }
  pen.strokeStyle = 'rgba(60,60,66,.1)';
  pen.lineWidth = side * 0.03;
  pen.stroke();
  pen.restore();
  paintText(pen, String(given), centreOf(box), { size: side * 0.6, weight: 500, colour: PAPER.pencil });
}

/** Twice round, a hair apart, as a hand would rule it. */
function paintBox(pen: Pen, box: Rect, square: number): void {
  const stray = box.width * 0.014;
  const second = { ...box, x: box.x + stray * ((square % 3) - 1), y: box.y + stray * (square % 2 ? 1 : -1) };
  outline(pen, second, box.width * 0.02, 'rgba(51,54,61,.3)');
  outline(pen, box, Math.max(1.1, box.width * 0.024), PAPER.faint);
}

function paintBand(pen: Pen, layout: Layout, line: Line, colour: string): void {
  const [first, last] = [along(layout, line, 0), totalCentre(layout, line)];
  const spine = { ...first, width: last.x - first.x, height: last.y - first.y };
  fillRounded(pen, inset(spine, -layout.square * 0.62), layout.square * 0.28, colour);
}

const TOTAL_COLOURS = {
  open: { ink: PAPER.pencil, wash: 'transparent' },
  right: { ink: PAPER.green, wash: PAPER.greenWash },
  wrong: { ink: PAPER.red, wash: PAPER.redWash },
};

function paintEquation(pen: Pen, layout: Layout, line: Line, state: keyof typeof TOTAL_COLOURS): void {
  const { square } = layout;
  const { ink, wash } = TOTAL_COLOURS[state];
  line.operators.forEach((sign, index) =>
    paintSign(
      pen,
      sign,
      along(layout, line, index + 0.5),
      square,
      '*/'.includes(sign) ? FIRST_SIGNS : PAPER.pencil,
    ),
  );
  paintSign(pen, state === 'wrong' ? '≠' : '=', along(layout, line, line.squares.length - 0.5), square, ink);
  const spot = totalCentre(layout, line);
  fillRounded(pen, rectAround(spot, square * 1.04, square * 0.86), square * 0.3, wash);
  paintText(pen, String(line.total), spot, {
    size: square * 0.58,
    weight: 700,
    colour: ink,
    maxWidth: square * 0.94,
  });
}

/** What is marked on the grid besides the work. */
export interface Marks {
  /** The square whose row and column are in view. */
  readonly focus: number | null;
  /** The square waiting for a tile, or under a dragged one. */
  readonly chosen: number | null;
  /** A tile is waiting for a square. */
  readonly inviting: boolean;
  readonly lit: readonly Line[];
  readonly wrong: readonly Line[];
  readonly flagged: number | null;
}

export function paintGrid(pen: Pen, layout: Layout, grid: Grid, cells: Cells, marks: Marks): void {
  const side = layout.square;
  for (const line of grid.lines) {
    if (marks.lit.includes(line)) paintBand(pen, layout, line, 'rgba(255,205,60,.36)');
    else if (line.squares.some((square) => square === marks.focus)) {
      paintBand(pen, layout, line, 'rgba(63,127,214,.12)');
    }
  }
  grid.givens.forEach((given, square) => {
    const box = rectAround(squareCentre(layout, grid, square), side);
    if (given !== null) paintGiven(pen, box, given);
    else fillRounded(pen, box, side * BEND, square === marks.chosen ? PAPER.blueWash : '#ffffff');
    paintBox(pen, box, square);
    if (square === marks.flagged)
      outline(pen, inset(box, -side * 0.07), side * 0.07, PAPER.red, [side * 0.16, side * 0.1]);
    else if (square === marks.chosen) outline(pen, inset(box, -side * 0.03), side * 0.08, PAPER.blue);
    else if (marks.inviting && at(cells, square) === null) {
      outline(pen, inset(box, side * 0.16), side * 0.035, ENAMEL.light, [side * 0.08, side * 0.08]);
    }
  });
  for (const line of grid.lines) {
    const right = lineState(line, cells) === 'right';
    paintEquation(pen, layout, line, right ? 'right' : marks.wrong.includes(line) ? 'wrong' : 'open');
  }
}

/** A shallow dish, with a trace of each number where its pile stands. */
export function paintTray(pen: Pen, { tray, piles, trayTile }: Layout, numbers: readonly number[]): void {
  const dish = inset(tray, -trayTile * 0.06);
  fillRounded(pen, dish, trayTile * 0.3, '#efe8d6');
  pen.strokeStyle = '#d3cab2';
  pen.lineWidth = Math.max(1, trayTile * 0.025);
  pen.stroke();
  numbers.forEach((number, index) => {
    const centre = centreOf(at(piles, index));
    outline(pen, rectAround(centre, trayTile * 0.86), trayTile * 0.025, '#bdb398', [
      trayTile * 0.08,
      trayTile * 0.08,
    ]);
    paintText(pen, String(number), centre, { size: trayTile * 0.5, colour: '#bdb398' });
  });
}

/** How many tiles a pile holds, and a ring if its top one has been picked up. */
export function paintPileMarks(
  pen: Pen,
  { trayTile }: Layout,
  place: Rect,
  count: number,
  picked: boolean,
): void {
  if (picked) outline(pen, inset(place, trayTile * 0.02), trayTile * 0.075, PAPER.amberDot);
  if (count < 2) return;
  const { x, y } = centreOf(place);
  const badge = { x: x + trayTile * 0.41, y: y + trayTile * 0.39 };
  paintDisc(pen, badge, trayTile * 0.22, PAPER.pencil);
  paintText(pen, String(count), badge, { size: trayTile * 0.3, weight: 600, colour: PAPER.sheet });
}
