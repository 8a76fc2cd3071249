import type { GameManifest } from '../manifest.js';

export const manifest: GameManifest = {
  id: 'gomoku',
  seats: { fewest: 2, most: 2 },
  rules: async () => (await import('./index.js')).gomoku,
  computer: async () => (await import('./computer.js')).computer,
  master: async () => (await import('./master/index.js')).master,
  hints: () => import('./hints.js'),
  judge: async () => (await import('./master/index.js')).judge,
  dangers: async () => (await import('./dangers.js')).dangers,
  lessons: async () => (await import('./course.js')).course,
  awards: async () => (await import('./awards.js')).awards,
};
