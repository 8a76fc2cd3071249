import type { TurnsManifest } from '../manifest.js';

export const manifest: TurnsManifest = {
  id: 'chess',
  kind: 'turns',
  numbersPairs: true,
  editor: () => import('./editor.js'),
  shares: ['squares'],
  load: () => import('./index.js'),
  course: () => import('./course.js'),
};
