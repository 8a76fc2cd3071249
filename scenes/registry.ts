import { manifest as angles } from './angles/manifest.js';
import { manifest as checkers } from './checkers/manifest.js';
import { manifest as chess } from './chess/manifest.js';
import { manifest as crossmath } from './crossmath/manifest.js';
import { manifest as dominoes } from './dominoes/manifest.js';
import { manifest as dots } from './dots/manifest.js';
import { manifest as durak } from './durak/manifest.js';
import { manifest as gomoku } from './gomoku/manifest.js';
import type { SceneManifest } from './manifest.js';
import { manifest as moonrace } from './moonrace/manifest.js';
import { manifest as sketch } from './sketch/manifest.js';
import { manifest as sputnik } from './sputnik/manifest.js';
import { manifest as starbattle } from './starbattle/manifest.js';
import { checkersTactics, chessTactics } from './tactics/manifest.js';
import { manifest as torpedo } from './torpedo/manifest.js';

/** In the lobby's order. */
export const games: readonly SceneManifest[] = [
  dots,
  starbattle,
  dominoes,
  durak,
  sketch,
  chess,
  checkers,
  gomoku,
  moonrace,
  sputnik,
  torpedo,
  crossmath,
  angles,
  chessTactics,
  ...checkersTactics,
];

export const findGame = (id: string): SceneManifest | undefined => games.find((game) => game.id === id);
