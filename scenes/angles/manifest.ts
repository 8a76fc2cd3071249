import type { PuzzleManifest } from '../manifest.js';

export const manifest: PuzzleManifest = {
  id: 'angles',
  kind: 'puzzle',
  load: () => import('./index.js'),
};
