import type { GameManifest } from '../manifest.js';

export const manifest: GameManifest = {
  id: 'moonrace',
  seats: { fewest: 2, most: 4 },
  rules: async () => (await import('./index.js')).moonrace,
  computer: async () => (await import('./computer.js')).computer,
  hints: () => import('./hints.js'),
  dangers: async () => (await import('./dangers.js')).dangers,
  lessons: async () => (await import('./course.js')).course,
  awards: async () => (await import('./awards.js')).awards,
};
