import type { TurnsManifest } from '../manifest.js';

export const manifest: TurnsManifest = {
  id: 'dots',
  kind: 'turns',
  load: () => import('./index.js'),
  course: () => import('./course.js'),
};
