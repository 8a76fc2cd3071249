import { FRAME } from '../../engine/puzzles/angles/drawing/sheet.js';
import { clamp, type Rect } from '../stage/geometry.js';

// Sizes here are for a phone, and are multiplied by `unit`.

export const HEAD_HEIGHT = 40;
export const KEY_HEIGHT = 44;
const CAPTION_HEIGHT = 18;
const GUTTER = 6;
/** A notebook lower than this shows too little to be worth its room. */
const LEAST_NOTEBOOK = 56;
const LEAST_FIGURE = 150;
const LARGEST_UNIT = 1.25;

export interface Wants {
  /** The height that the controls ask for at a width; 0 when there are none. */
  controls(width: number): number;
  notebook(width: number): number;
  readonly hasCaption: boolean;
}

export interface Regions {
  readonly figure: Rect;
  readonly caption: Rect | undefined;
  readonly notebook: Rect | undefined;
  readonly controls: Rect;
}

/** Text and keys grow a little on a large sheet. */
export const unitFor = ({ width, height }: Rect, uiScale: number): number =>
  uiScale * clamp(Math.min(width, height) / uiScale / 520, 1, LARGEST_UNIT);

export const isLandscape = ({ width, height }: Rect): boolean => width > height * 1.08;

/** Divides the sheet: the pad goes under the figure, or beside it in landscape. */
export function regionsOf(sheet: Rect, unit: number, wants: Wants): Regions {
  const gutter = GUTTER * unit;
  const { picture, side } = isLandscape(sheet) ? beside(sheet, unit) : stacked(sheet, unit, wants);
  const column = { x: side.x + gutter, width: side.width - 2 * gutter };
  const room = side.height - gutter;
  const controlsHeight = Math.min(room, wants.controls(column.width));
  const notebookHeight = room - controlsHeight - gutter;
  const notebook =
    notebookHeight >= LEAST_NOTEBOOK * unit
      ? { ...column, y: side.y + gutter / 2, height: notebookHeight }
      : undefined;
  const captionHeight = wants.hasCaption ? CAPTION_HEIGHT * unit : 0;
  return {
    figure: { ...picture, y: picture.y + captionHeight, height: picture.height - captionHeight },
    caption: wants.hasCaption ? { ...picture, y: picture.y + 3 * unit, height: captionHeight } : undefined,
    notebook,
    controls: { ...column, y: side.y + room - controlsHeight, height: controlsHeight },
  };
}

function beside(sheet: Rect, unit: number) {
  const width = clamp(sheet.width * 0.42, 200 * unit, 340 * unit);
  const top = (GUTTER / 2) * unit;
  return {
    picture: { ...sheet, width: sheet.width - width },
    side: { x: sheet.x + sheet.width - width, y: sheet.y + top, width, height: sheet.height - top },
  };
}

function stacked(sheet: Rect, unit: number, wants: Wants) {
  const inner = sheet.width - 2 * GUTTER * unit;
  const pad = (HEAD_HEIGHT + 2 * KEY_HEIGHT + GUTTER) * unit;
  const natural = (sheet.width * FRAME.height) / FRAME.width + (wants.hasCaption ? CAPTION_HEIGHT * unit : 0);
  // The figure keeps one size from step to step, and gives way only to a finished proof.
  const roomy = sheet.height - pad - 110 * unit;
  const usual =
    roomy >= FRAME.height * unit ? Math.min(natural, roomy) : Math.min(natural, sheet.height - pad);
  const finished = wants.controls(inner) === 0;
  const asked = finished ? Math.min(sheet.height / 2, wants.notebook(inner) + 2 * GUTTER * unit) : 0;
  const height = Math.min(usual, Math.max(LEAST_FIGURE * unit, sheet.height - asked));
  return {
    picture: { ...sheet, height },
    side: { ...sheet, y: sheet.y + height, height: sheet.height - height },
  };
}
