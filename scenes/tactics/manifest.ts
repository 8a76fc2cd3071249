import type { TacticsManifest } from '../manifest.js';

export const chessTactics: TacticsManifest = {
  id: 'chess-tactics',
  kind: 'puzzle',
  board: 'chess',
  load: () => import('./chess.js'),
};

export const checkersTactics = (['russian', 'english', 'spanish'] as const).map((rules): TacticsManifest => ({
  id: `${rules}-tactics`,
  kind: 'puzzle',
  board: 'checkers',
  rules,
  load: async () => ({ look: (await import('./checkers.js')).lookFor(rules) }),
}));
