import type { Computer } from './computer.js';

// Loaded on demand, so that the rules travel without the searches.
const loaders: Readonly<Record<string, () => Promise<{ computer: Computer }>>> = {
  dots: () => import('./dots/computer.js'),
  starbattle: () => import('./starbattle/computer.js'),
  dominoes: () => import('./dominoes/computer.js'),
  checkers: () => import('./checkers/computer.js'),
  chess: () => import('./chess/computer.js'),
  gomoku: () => import('./gomoku/computer.js'),
};

export const computerGameIds: readonly string[] = Object.keys(loaders);

export async function loadComputer(gameId: string): Promise<Computer> {
  const load = Object.hasOwn(loaders, gameId) ? loaders[gameId] : undefined;
  if (!load) throw new Error(`There is no computer player for ${gameId}.`);
  return (await load()).computer;
}
