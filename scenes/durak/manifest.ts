import type { TurnsManifest } from '../manifest.js';

export const manifest: TurnsManifest = {
  id: 'durak',
  kind: 'turns',
  load: () => import('./index.js'),
  course: () => import('./course.js'),
};
