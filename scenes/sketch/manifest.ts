import type { TurnsManifest } from '../manifest.js';

export const manifest: TurnsManifest = {
  id: 'sketch',
  kind: 'turns',
  shares: ['subjects'],
  load: () => import('./index.js'),
  course: () => import('./course.js'),
};
