import type { TurnsManifest } from '../manifest.js';

export const manifest: TurnsManifest = {
  id: 'dominoes',
  kind: 'turns',
  load: () => import('./index.js'),
  course: () => import('./course.js'),
};
