import type { GameManifest } from '../manifest.js';

export const manifest: GameManifest = {
  id: 'sketch',
  seats: { fewest: 3, most: 8 },
  rules: async () => (await import('./index.js')).sketch,
  lessons: async () => (await import('./course.js')).course,
  awards: async () => (await import('./awards.js')).awards,
};
