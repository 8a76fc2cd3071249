import type { PuzzleManifest } from '../manifest.js';

export const manifest: PuzzleManifest = {
  id: 'crossmath',
  kind: 'puzzle',
  load: () => import('./index.js'),
};
