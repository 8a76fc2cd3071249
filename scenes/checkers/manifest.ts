import type { TurnsManifest } from '../manifest.js';

export const manifest: TurnsManifest = {
  id: 'checkers',
  kind: 'turns',
  daily: true,
  numbersPairs: true,
  shares: ['squares'],
  editor: () => import('./editor.js'),
  load: () => import('./index.js'),
  course: () => import('./course.js'),
};
