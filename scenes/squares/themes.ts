import { turnOf, type OptionField } from '../../engine/turns/contract.js';
import type { Side } from '../../engine/turns/two-seats.js';
import type { BoardFrame, TwoSeatTypes } from '../turns/board-scene.js';

export interface Theme {
  readonly light: string;
  /** A middle tone, since checkers of both colours stand on it. */
  readonly dark: string;
  readonly frame: string;
  /** The line let into the frame, and the coordinates on it. */
  readonly inlay: string;
  /** How strongly the grain shows: paint hides some of it. */
  readonly grain: number;
}

const THEMES = {
  walnut: { light: '#eed9b2', dark: '#a4744a', frame: '#4f301b', inlay: '#f0dcae', grain: 1 },
  cherry: { light: '#f4dbc0', dark: '#b2634b', frame: '#54211a', inlay: '#f6d9b4', grain: 1 },
  forest: { light: '#efebcf', dark: '#6c9462', frame: '#453020', inlay: '#ece4bc', grain: 0.7 },
  orbit: { light: '#e2eaf1', dark: '#6b8db4', frame: '#1d2c48', inlay: '#dfe8f5', grain: 0.6 },
  ash: { light: '#e6e1d7', dark: '#8f8a82', frame: '#2f2d2b', inlay: '#e4ded2', grain: 0.9 },
} satisfies Record<string, Theme>;

const choicesOf = (ids: readonly string[]) => ids.map((id) => ({ id, value: id }));

/** A look on this board lists these as its `preferences`. */
export const BOARD_PREFERENCES: readonly OptionField[] = [
  { key: 'board', choices: choicesOf(Object.keys(THEMES)), initial: 'walnut' },
  { key: 'premoves', choices: choicesOf(['on', 'off']), initial: 'on' },
  { key: 'turning', choices: choicesOf(['still', 'turns']), initial: 'still' },
];

export const themeOf = ({ preferences }: Pick<BoardFrame, 'preferences'>): Theme =>
  Object.entries(THEMES).find(([id]) => id === preferences.board)?.[1] ?? THEMES.walnut;

/** The seat that the board faces unless it is flipped. A board that turns stays as it `was` once the game is over. */
export function facingOf(
  frame: Pick<BoardFrame<TwoSeatTypes>, 'seats' | 'preferences' | 'view'>,
  was: Side,
): Side {
  if (frame.seats.length < 2) return frame.seats[0] ?? 0;
  return frame.preferences.turning === 'turns' ? (turnOf(frame.view) ?? was) : 0;
}
