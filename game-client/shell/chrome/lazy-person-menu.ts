import { lazyPart } from '../../platform/ui/lazy.js';

/** It comes in one piece, so that no entry moves under a finger. */
export const PersonMenu = lazyPart(
  async () => (await import('./PersonMenu.js')).PersonMenu,
  'household',
  'avatars',
  'notices',
  'gateway',
);
