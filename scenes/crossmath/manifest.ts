import type { PuzzleManifest } from '../manifest.js';

export const manifest: PuzzleManifest = {
  id: 'crossmath',
  kind: 'puzzle',
  gentle: true,
  load: () => import('./index.js'),
};
