import type { TurnsLook } from './turns/look.js';

// The lobby imports this file, so everything heavier than an id sits behind `load`.

export interface TurnsEntry {
  readonly id: string;
  readonly kind: 'turns';
  readonly load: () => Promise<{ look: TurnsLook }>;
}

export type GameEntry = TurnsEntry;

/** In the lobby's order. */
export const games: readonly GameEntry[] = [
  // One line for each game.
  { id: 'dots', kind: 'turns', load: () => import('./dots/index.js') },
];

export const findGame = (id: string): GameEntry | undefined => games.find((game) => game.id === id);
