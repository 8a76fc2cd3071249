import type { ButtonColours } from '../stage/buttons.js';

export const INK = {
  text: '#eef3ff',
  muted: '#a9b6dc',
  panel: '#141d42',
  edge: '#35447c',
  night: '#080d24',
  gold: '#ffd166',
  good: '#7ce8ad',
  bad: '#ff7d72',
} as const;

/** This screen's own sector is cyan and the other violet, as their names are in Comms. */
export const TINTS = { near: '#67dcf2', far: '#c9a9ff' } as const;

export const PLAIN_BUTTON: ButtonColours = { face: '#1d2958', ink: INK.text, edge: '#5567a8' };
export const MAIN_BUTTON: ButtonColours = { face: INK.gold, ink: '#2a1c00', edge: '#ffe9b0' };

/** A six-digit colour, seen through. */
export const faded = (colour: string, opacity: number): string =>
  colour +
  Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0');
