import type { ArcadeManifest } from '../manifest.js';

export const manifest: ArcadeManifest = {
  id: 'torpedo',
  kind: 'arcade',
  variants: ['standard'],
  load: () => import('./index.js'),
};
