import { range } from '../../engine/core/lists.js';
import { clamp, type Rect, type Size } from '../stage/geometry.js';
import { FINGER } from '../stage/targets.js';

// Each screen has a few arrangements, and takes the one with the largest paper.

/** Six inks, the width and undo. */
const TOOLS = 8;
const CHOICES = 6;

/** The factor for everything but the paper: 1 on a phone. */
export const unitOf = ({ width, height }: Size): number => Math.max(1, Math.min(width, height) / 580);

const box = (x: number, y: number, width: number, height: number): Rect => ({ x, y, width, height });

function cells(area: Rect, count: number, columns: number, gap = 0): Rect[] {
  const rows = Math.ceil(count / columns);
  const [width, height] = [(area.width + gap) / columns, (area.height + gap) / rows];
  return range(count).map((index) =>
    box(
      area.x + (index % columns) * width,
      area.y + Math.floor(index / columns) * height,
      width - gap,
      height - gap,
    ),
  );
}

const roomiest = <Layout extends { paper: Rect }>(...layouts: Layout[]): Layout =>
  layouts.reduce((best, each) => (each.paper.width > best.paper.width ? each : best));

export interface EaselLayout {
  readonly paper: Rect;
  readonly subject: Rect;
  readonly clock: Rect;
  readonly tools: readonly Rect[];
  readonly done: Rect;
}

function easelHeader(row: Rect, unit: number) {
  const [gap, done, clock] = [5 * unit, Math.min(104 * unit, row.width * 0.29), 50 * unit];
  const subject = row.width - done - clock - 2 * gap;
  return {
    subject: { ...row, width: subject },
    clock: box(row.x + subject + gap, row.y + row.height / 2 - 15 * unit, clock, 30 * unit),
    done: { ...row, x: row.x + row.width - done, width: done },
  };
}

function toolsUnder({ width, height }: Size, unit: number): EaselLayout {
  const [gap, tool] = [6 * unit, FINGER * unit];
  const side = Math.min(width - 2 * gap, height - 2 * tool - 4 * gap);
  const spare = height - side - 2 * tool - 4 * gap;
  const head = tool + Math.min(spare * 0.5, 20 * unit);
  const rows = spare - (head - tool) >= tool ? 2 : 1;
  const tray = Math.min(height - side - head - 4 * gap, rows * tool * 1.25);
  const top = (height - head - side - tray - 2 * gap) / 2;
  const across = Math.min(width - gap, Math.max(side, TOOLS * tool));
  return {
    ...easelHeader(box((width - across + gap) / 2, top, across - gap, head), unit),
    paper: box((width - side) / 2, top + head + gap, side, side),
    tools: cells(box((width - across) / 2, top + head + side + 2 * gap, across, tray), TOOLS, TOOLS / rows),
  };
}

function toolsBeside({ width, height }: Size, unit: number): EaselLayout {
  const [gap, tool] = [5 * unit, FINGER * unit];
  const fits = height >= TOOLS * tool && width < height * 1.1;
  const side = fits ? Math.min(width - tool - 2 * gap, height - tool - 3 * gap) : 0;
  const [left, top] = [(width - side - tool) / 2, (height - side - tool - gap) / 2];
  const tray = Math.max(TOOLS * tool, side + tool + gap);
  return {
    ...easelHeader(box(left, top, side, tool), unit),
    paper: box(left, top + tool + gap, side, side),
    tools: cells(box(left + side + gap / 2, (height - tray) / 2, tool, tray), TOOLS, 1),
  };
}

function panelBeside({ width, height }: Size, unit: number): EaselLayout {
  const [gap, tool] = [8 * unit, FINGER * unit];
  const panel = clamp(width - height - gap, 116 * unit, 170 * unit);
  const side = Math.min(width - panel - 3 * gap, height - 2 * gap);
  const [left, tall] = [
    (width - side - panel - gap) / 2,
    Math.min(height - 2 * gap, Math.max(side, 370 * unit)),
  ];
  const [x, top, clock] = [left + side + gap, (height - tall) / 2, 28 * unit];
  const spare = tall - clock - 5 * tool - 3 * gap;
  const card = Math.min(spare, Math.max(spare * 0.6, 100 * unit));
  return {
    paper: box(left, (height - side) / 2, side, side),
    subject: box(x, top, panel, card),
    clock: box(x + panel / 2 - 34 * unit, top + card + gap, 68 * unit, clock),
    tools: cells(box(x, top + card + clock + 2 * gap, panel, 4 * tool + spare - card), TOOLS, 2),
    done: box(x, top + tall - tool, panel, tool),
  };
}

export const easelLayout = (size: Size): EaselLayout =>
  roomiest(...[toolsUnder, toolsBeside, panelBeside].map((arrange) => arrange(size, unitOf(size))));

export interface PictureLayout {
  readonly paper: Rect;
  readonly caption: Rect;
  readonly clock: Rect;
  readonly choices: readonly Rect[];
}

const captioned = (row: Rect, unit: number) => ({
  caption: { ...row, width: row.width - 56 * unit },
  clock: { ...row, x: row.x + row.width - 52 * unit, width: 52 * unit },
});

function choicesUnder({ width, height }: Size, unit: number): PictureLayout {
  const [gap, head] = [6 * unit, 28 * unit];
  const side = Math.min(width - 2 * gap, height - head - 126 * unit - 4 * gap);
  const tray = Math.min(height - head - side - 4 * gap, 190 * unit);
  const top = (height - head - side - tray - 2 * gap) / 2;
  const across = Math.min(width - 2 * gap, Math.max(side, 380 * unit));
  const left = (width - across) / 2;
  return {
    ...captioned(box(left, top, across, head), unit),
    paper: box((width - side) / 2, top + head + gap, side, side),
    choices: cells(box(left, top + head + side + 2 * gap, across, tray), CHOICES, 3, gap),
  };
}

function choicesBeside({ width, height }: Size, unit: number): PictureLayout {
  const [gap, head] = [6 * unit, 28 * unit];
  const column = clamp(width - height + head, Math.max(92 * unit, width * 0.25), 220 * unit);
  const side = Math.min(width - column - 3 * gap, height - head - 3 * gap);
  const tall = Math.min(height - 2 * gap, Math.max(side + head + gap, 380 * unit));
  const [left, top] = [(width - side - column - gap) / 2, (height - side - head - gap) / 2];
  return {
    ...captioned(box(left, top, side, head), unit),
    paper: box(left, top + head + gap, side, side),
    choices: cells(box(left + side + gap, (height - tall) / 2, column, tall), CHOICES, 1, gap * 0.8),
  };
}

export const pictureLayout = (size: Size): PictureLayout =>
  roomiest(choicesUnder(size, unitOf(size)), choicesBeside(size, unitOf(size)));

export interface WallLayout {
  readonly caption: Rect;
  readonly clock: Rect;
  /** Each is a square paper with a strip under it. */
  readonly cards: readonly Rect[];
}

const CARD_HEIGHT = 1.2;

/** As large as `count` cards can be, under a caption, with the last row centred. */
export function wallLayout(size: Size, count: number): WallLayout {
  const unit = unitOf(size);
  const [gap, head] = [(count > 9 ? 6 : 12) * unit, 30 * unit];
  const area = box(gap, head + 2 * gap, size.width - 2 * gap, size.height - head - 3 * gap);
  const sideFor = (across: number) =>
    Math.min(
      (area.width + gap) / across - gap,
      ((area.height + gap) / Math.ceil(count / across) - gap) / CARD_HEIGHT,
    );
  const columns = range(count).reduce(
    (best, less) => (sideFor(less + 1) > sideFor(best) ? less + 1 : best),
    1,
  );
  const side = sideFor(columns);
  const [stepX, stepY] = [side + gap, side * CARD_HEIGHT + gap];
  const top = area.y + (area.height + gap - Math.ceil(count / columns) * stepY) / 2;
  const cards = range(count).map((index) => {
    const row = Math.floor(index / columns);
    const left = (size.width + gap - Math.min(columns, count - row * columns) * stepX) / 2;
    return box(left + (index % columns) * stepX, top + row * stepY, side, side * CARD_HEIGHT);
  });
  return { ...captioned(box(gap, gap, area.width, head), unit), cards };
}
