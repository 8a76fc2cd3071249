import type { ArcadeManifest } from '../manifest.js';

export const manifest: ArcadeManifest = {
  id: 'sputnik',
  kind: 'arcade',
  variants: ['A', 'B'],
  load: () => import('./index.js'),
};
