import { covers } from '../../engine/turns/starbattle/fleet.js';
import { markAt, MARKS } from '../../engine/turns/starbattle/sector.js';
import type { Sector, Square } from '../../engine/turns/starbattle/types.js';
import type { Words } from '../stage/services.js';

/** A to J, or А to К as on Russian squared paper, which skips Ё and Й. */
export const columnLetter = (x: number, t: Words): string => t('columns').charAt(x);

export const squareName = ({ x, y }: Square, t: Words): string => `${columnLetter(x, t)}${y + 1}`;

/** What a screen reader says of a square. `open` means that every craft of the sector is in view. */
export function describeSquare(sector: Sector, square: Square, open: boolean, t: Words): string {
  const mark = Object.entries(MARKS).find(([, letter]) => letter === markAt(sector, square))?.[0];
  const vessel = sector.vessels.find((craft) => covers(craft, square));
  const state =
    mark !== 'unknown' ? t(`marks.${mark}`) : vessel ? '' : t(open ? 'marks.empty' : 'marks.unknown');
  return [squareName(square, t), vessel && t(`craft.${vessel.length}`), state].filter(Boolean).join(', ');
}
