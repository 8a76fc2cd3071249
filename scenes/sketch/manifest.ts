import type { TurnsManifest } from '../manifest.js';

export const manifest: TurnsManifest = {
  id: 'sketch',
  kind: 'turns',
  load: () => import('./index.js'),
};
