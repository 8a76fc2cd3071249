import { createRequire } from 'node:module';
import { join } from 'node:path';
import { installPeer } from '../../setup/command/peers.js';

export const PEER = 'boardgame.io 0.50.2';
export const PEER_GAME = 'dots';

/** Requires the peer or what came with it. Its entry points are folders, which `import` cannot load. */
export function requireOfPeer<Module>(specifier: string): Module {
  // Its file store needs node-persist, which it does not bring.
  const { folder } = installPeer('boardgame.io', '0.50.2', ['node-persist@3.1.3']);
  return createRequire(join(folder, 'package.json'))(specifier) as Module;
}
