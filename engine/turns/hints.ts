import type { Reasoner } from './hint.js';

// Loaded on demand, so that neither the rules nor the computers travel with them.
const loaders: Readonly<Record<string, () => Promise<Reasoner>>> = {
  dots: () => import('./dots/hints.js'),
  starbattle: () => import('./starbattle/hints.js'),
  dominoes: () => import('./dominoes/hints.js'),
  checkers: () => import('./checkers/hints.js'),
  chess: () => import('./chess/hints.js'),
  gomoku: () => import('./gomoku/hints.js'),
};

export async function loadHints(gameId: string): Promise<Reasoner> {
  const load = Object.hasOwn(loaders, gameId) ? loaders[gameId] : undefined;
  if (!load) throw new Error(`There are no hints for ${gameId}.`);
  return load();
}
