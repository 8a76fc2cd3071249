import type { TurnsManifest } from '../manifest.js';

export const manifest: TurnsManifest = {
  id: 'checkers',
  kind: 'turns',
  daily: true,
  numbersPairs: true,
  load: () => import('./index.js'),
};
