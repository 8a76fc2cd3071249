import type { TurnsManifest } from '../manifest.js';

export const manifest: TurnsManifest = {
  id: 'starbattle',
  kind: 'turns',
  load: () => import('./index.js'),
  course: () => import('./course.js'),
};
