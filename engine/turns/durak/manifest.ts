import type { GameManifest } from '../manifest.js';

export const manifest: GameManifest = {
  id: 'durak',
  seats: { fewest: 2, most: 6 },
  rules: async () => (await import('./index.js')).durak,
  computer: async () => (await import('./computer.js')).computer,
  master: async () => (await import('./master/index.js')).master,
  hints: () => import('./hints.js'),
  lessons: async () => (await import('./course.js')).course,
  awards: async () => (await import('./awards.js')).awards,
};
