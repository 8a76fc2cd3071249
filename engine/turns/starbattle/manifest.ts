import type { GameManifest } from '../manifest.js';

export const manifest: GameManifest = {
  id: 'starbattle',
  seats: { fewest: 2, most: 2 },
  rules: async () => (await import('./index.js')).starbattle,
  computer: async () => (await import('./computer.js')).computer,
  master: async () => (await import('./master/index.js')).master,
  hints: () => import('./hints.js'),
  lessons: async () => (await import('./course.js')).course,
  awards: async () => (await import('./awards.js')).awards,
};
