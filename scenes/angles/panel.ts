import { at } from '../../engine/core/lists.js';
import type { Rect } from '../stage/geometry.js';
import type { Controls, Key } from './controls.js';
import { HEAD_HEIGHT, KEY_HEIGHT } from './layout.js';

export const CHIP_TEXT = 14;
export const CHIP_ICON = 26;
const CHIP_PADDING = 8;
const ICON_KEY_WIDTH = 46;
/** Six keys a row: 1 to 5 and erase, over 6 to 0 and enter. */
const WIDE_PAD_ORDER = [0, 1, 2, 3, 4, 9, 5, 6, 7, 8, 10, 11];

/** The width of a text at a font size. */
export type Ruler = (text: string, size: number) => number;

export interface PlacedKey extends Key {
  readonly rect: Rect;
}

export interface Panel {
  readonly keys: readonly PlacedKey[];
  /** Where the title and the prompt go. */
  readonly head: Rect;
}

export interface PanelStyle {
  readonly unit: number;
  readonly ruler: Ruler;
  /** A telephone's pad, three keys a row, for a tall panel. */
  readonly tallPad: boolean;
}

function widthOf({ text, icon, angle }: Key, { unit, ruler }: PanelStyle): number {
  if (!text) return ICON_KEY_WIDTH * unit;
  return ruler(text, CHIP_TEXT * unit) + (2 * CHIP_PADDING + ((icon ?? angle) ? CHIP_ICON : 0)) * unit;
}

function chipRows(chips: readonly Key[], width: number, style: PanelStyle): Key[][] {
  const rows: Key[][] = [];
  let used = Infinity;
  for (const chip of chips) {
    const own = widthOf(chip, style);
    if (used + own > width) {
      rows.push([]);
      used = 0;
    }
    rows.at(-1)?.push(chip);
    used += own;
  }
  return rows;
}

export function panelHeight({ pad, chips }: Controls, width: number, style: PanelStyle): number {
  const padRows = pad.length === 0 ? 0 : style.tallPad ? 4 : 2;
  return (HEAD_HEIGHT + (padRows + chipRows(chips, width, style).length) * KEY_HEIGHT) * style.unit;
}

/** Gives every key its place. Chips that do not fit go on pages, turned by the key that `pager` makes. */
export function arrange(
  { lead, trail, pad, chips }: Controls,
  area: Rect,
  style: PanelStyle,
  page: number,
  pager: (page: number, pages: number) => Key,
): Panel {
  const { unit } = style;
  const body = { ...area, y: area.y + HEAD_HEIGHT * unit, height: area.height - HEAD_HEIGHT * unit };
  const rowsShown = Math.max(1, Math.floor(body.height / (KEY_HEIGHT * unit) + 0.01));
  const inOrder = chipRows(chips, area.width, style);
  const nearFirst = [...chips.filter(({ remote }) => !remote), ...chips.filter(({ remote }) => remote)];
  const rows = inOrder.length > rowsShown ? chipRows(nearFirst, area.width, style) : inOrder;
  const pages = Math.ceil(rows.length / rowsShown);
  const shown = pages > 1 ? page % pages : 0;

  const row = { y: area.y, height: HEAD_HEIGHT * unit };
  const left = area.x + (lead ? widthOf(lead, style) : 0);
  let right = area.x + area.width;
  const trailing = [...(pages > 1 ? [pager(shown, pages)] : []), ...trail].reverse().map((key) => {
    const width = widthOf(key, style);
    right -= width;
    return { ...key, rect: { ...row, x: right, width } };
  });
  return {
    head: { ...row, x: left + 4 * unit, width: right - left - 8 * unit },
    keys: [
      ...(lead ? [{ ...lead, rect: { ...row, x: area.x, width: left - area.x } }] : []),
      ...trailing.reverse(),
      ...placePad(pad, body, style.tallPad),
      ...rows
        .slice(shown * rowsShown, (shown + 1) * rowsShown)
        .flatMap((keys, index) =>
          placeRow(
            keys,
            { ...body, y: body.y + index * KEY_HEIGHT * unit, height: KEY_HEIGHT * unit },
            style,
          ),
        ),
    ],
  };
}

function placePad(pad: readonly Key[], area: Rect, tall: boolean): PlacedKey[] {
  if (pad.length === 0) return [];
  const columns = tall ? 3 : 6;
  const [width, height] = [area.width / columns, (area.height * columns) / pad.length];
  return (tall ? pad : WIDE_PAD_ORDER.map((index) => at(pad, index))).map((key, index) => ({
    ...key,
    rect: {
      x: area.x + (index % columns) * width,
      y: area.y + Math.floor(index / columns) * height,
      width,
      height,
    },
  }));
}

/** Shares out a row's spare width, so that the chips make an even block. */
function placeRow(keys: readonly Key[], row: Rect, style: PanelStyle): PlacedKey[] {
  const total = keys.reduce((sum, key) => sum + widthOf(key, style), 0);
  const stretch = Math.min(row.width / total, 4);
  let x = row.x;
  return keys.map((key) => {
    const width = widthOf(key, style) * stretch;
    x += width;
    return { ...key, rect: { ...row, x: x - width, width } };
  });
}
