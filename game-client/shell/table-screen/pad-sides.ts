import type { Seat } from '../../../engine/turns/contract.js';
import { withSeat } from '../../../engine/turns/seats.js';

/** By seat, the slot of the gamepad that plays it, or `null` while it is free. */
export type PadSides = readonly (number | null)[];

export const NO_PADS: PadSides = [null, null];

/** An unplugged pad frees its side, since it may come back in any slot. */
export const stillPlugged = (sides: PadSides, plugged: readonly number[]): PadSides =>
  sides.map((held) => plugged.find((pad) => pad === held) ?? null);

/** A pad takes the side to move, if that is free and the pad has no side yet. */
export const afterPress = (sides: PadSides, pad: number, turn: Seat): PadSides =>
  sides[turn] === null && !sides.includes(pad) ? withSeat(sides, turn, pad) : sides;

export const mayMove = (sides: PadSides, plugged: readonly number[], pad: number, turn: Seat): boolean =>
  plugged.length < 2 || sides[turn] === pad;
