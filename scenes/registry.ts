import type { PuzzleLook } from './puzzles/look.js';
import type { ArcadeLook } from './arcade/look.js';
import type { TurnsLook } from './turns/look.js';

// The lobby imports this file, so everything heavier than an id sits behind `load`.

export interface TurnsEntry {
  readonly id: string;
  readonly kind: 'turns';
  /** The game has a line in `engine/turns/challenges.ts`. */
  readonly daily?: true;
  /** A move and its reply share one number, as in the game's notation. */
  readonly numbersPairs?: true;
  readonly load: () => Promise<{ look: TurnsLook }>;
}

export interface ArcadeEntry {
  readonly id: string;
  readonly kind: 'arcade';
  /** The same as in its rules, for the lobby's board. */
  readonly variants: readonly string[];
  readonly load: () => Promise<{ look: ArcadeLook }>;
}

export interface PuzzleEntry {
  readonly id: string;
  readonly kind: 'puzzle';
  readonly load: () => Promise<{ look: PuzzleLook }>;
}

export type GameEntry = TurnsEntry | ArcadeEntry | PuzzleEntry;

/** In the lobby's order. */
export const games: readonly GameEntry[] = [
  // One line for each game.
  { id: 'dots', kind: 'turns', load: () => import('./dots/index.js') },
  { id: 'starbattle', kind: 'turns', load: () => import('./starbattle/index.js') },
  { id: 'dominoes', kind: 'turns', load: () => import('./dominoes/index.js') },
  { id: 'chess', kind: 'turns', numbersPairs: true, load: () => import('./chess/index.js') },
  {
    id: 'checkers',
    kind: 'turns',
    daily: true,
    numbersPairs: true,
    load: () => import('./checkers/index.js'),
  },
  { id: 'gomoku', kind: 'turns', load: () => import('./gomoku/index.js') },
  { id: 'sputnik', kind: 'arcade', variants: ['A', 'B'], load: () => import('./sputnik/index.js') },
  { id: 'torpedo', kind: 'arcade', variants: ['standard'], load: () => import('./torpedo/index.js') },
  { id: 'crossmath', kind: 'puzzle', load: () => import('./crossmath/index.js') },
  { id: 'angles', kind: 'puzzle', load: () => import('./angles/index.js') },
];

export const findGame = (id: string): GameEntry | undefined => games.find((game) => game.id === id);
