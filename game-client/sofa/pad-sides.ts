import { bySeat, otherSeat, type Pair, type Seat } from '../../engine/turns/contract.js';

/** The slot of the gamepad that plays each side, or `null` while the side is free. */
export type PadSides = Pair<number | null>;

export const NO_PADS: PadSides = [null, null];

/** An unplugged pad frees its side, since it may come back in any slot. */
export const stillPlugged = (sides: PadSides, plugged: readonly number[]): PadSides =>
  bySeat((seat) => plugged.find((pad) => pad === sides[seat]) ?? null);

/** A pad takes the side to move, if that is free and the pad has no side yet. */
export const afterPress = (sides: PadSides, pad: number, turn: Seat): PadSides =>
  sides[turn] === null && sides[otherSeat(turn)] !== pad
    ? bySeat((seat) => (seat === turn ? pad : sides[seat]))
    : sides;

export const mayMove = (sides: PadSides, plugged: readonly number[], pad: number, turn: Seat): boolean =>
  plugged.length < 2 || sides[turn] === pad;
