import type { Master } from './master.js';

// Loaded apart from the lower levels, which most games are played against.
const loaders: Readonly<Record<string, () => Promise<{ master: Master }>>> = {
  dots: () => import('./dots/master/index.js'),
  starbattle: () => import('./starbattle/master/index.js'),
  dominoes: () => import('./dominoes/master/index.js'),
  checkers: () => import('./checkers/master/index.js'),
  chess: () => import('./chess/master/index.js'),
  gomoku: () => import('./gomoku/master/index.js'),
};

export async function loadMaster(gameId: string): Promise<Master> {
  const load = Object.hasOwn(loaders, gameId) ? loaders[gameId] : undefined;
  if (!load) throw new Error(`There is no master for ${gameId}.`);
  return (await load()).master;
}
