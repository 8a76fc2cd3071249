import type { GameManifest } from '../manifest.js';

export const manifest: GameManifest = {
  id: 'chess',
  seats: { fewest: 2, most: 2 },
  rules: async () => (await import('./index.js')).chess,
  computer: async () => (await import('./computer.js')).computer,
  master: async () => (await import('./master/index.js')).master,
  hints: () => import('./hints.js'),
  judge: async () => (await import('./master/index.js')).judge,
  notation: async () => (await import('./notation.js')).notation,
  dangers: async () => (await import('./dangers.js')).dangers,
  lessons: async () => (await import('./course/index.js')).course,
  openings: () => import('./openings.js'),
  awards: async () => (await import('./awards.js')).awards,
};
