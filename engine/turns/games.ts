import { manifest as checkers } from './checkers/manifest.js';
import { manifest as chess } from './chess/manifest.js';
import { manifest as dominoes } from './dominoes/manifest.js';
import { manifest as dots } from './dots/manifest.js';
import { manifest as durak } from './durak/manifest.js';
import { manifest as gomoku } from './gomoku/manifest.js';
import type { GameManifest, GameParts, PartLoaders } from './manifest.js';
import { manifest as moonrace } from './moonrace/manifest.js';
import { manifest as sketch } from './sketch/manifest.js';
import { manifest as starbattle } from './starbattle/manifest.js';

/** By id. The lobby's order is in `scenes/registry.ts`. */
export const manifests: readonly GameManifest[] = [
  checkers,
  chess,
  dominoes,
  dots,
  durak,
  gomoku,
  moonrace,
  sketch,
  starbattle,
];

const loadersOf = (gameId: string): PartLoaders => manifests.find(({ id }) => id === gameId) ?? {};

export const hasPart = (gameId: string, part: keyof GameParts): boolean => part in loadersOf(gameId);

export async function loadPart<Part extends keyof GameParts>(
  gameId: string,
  part: Part,
): Promise<GameParts[Part]> {
  const load: PartLoaders[Part] = loadersOf(gameId)[part];
  if (!load) throw new Error(`The game ${gameId} has no ${part}.`);
  return load();
}
