import type { Judge } from './judge.js';

// Loaded on demand, like the computer players whose searches they use.
const loaders: Readonly<Record<string, () => Promise<{ judge: Judge }>>> = {
  dots: () => import('./dots/judge.js'),
  checkers: () => import('./checkers/judge.js'),
  chess: () => import('./chess/judge.js'),
  gomoku: () => import('./gomoku/judge.js'),
};

export async function loadJudge(gameId: string): Promise<Judge> {
  const load = Object.hasOwn(loaders, gameId) ? loaders[gameId] : undefined;
  if (!load) throw new Error(`There is no judge for ${gameId}.`);
  return (await load()).judge;
}
