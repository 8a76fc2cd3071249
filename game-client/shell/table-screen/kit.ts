import type { GameDefinition } from '../../../engine/turns/contract.js';
import { loadPart } from '../../../engine/turns/games.js';
import type { TurnsManifest } from '../../../scenes/manifest.js';
import type { Words } from '../../../scenes/stage/services.js';
import type { TurnsLook } from '../../../scenes/turns/look.js';
import { loadSounds } from '../../platform/sound/sound.js';
import { loadWords, wordsIn } from '../../platform/words/words.js';

/** Everything that the page knows of one turn game. */
export interface Kit {
  readonly game: GameDefinition;
  readonly look: TurnsLook;
  /** The game's own words come first, so it can reword anything that the table says. */
  readonly t: Words;
}

export async function loadKit({ id, load }: TurnsManifest): Promise<Kit> {
  const [game, { look }] = await Promise.all([loadPart(id, 'rules'), load(), loadWords(id)]);
  const shared = look.shares ?? [];
  await loadWords(...shared);
  loadSounds('table', id, ...shared);
  return { game, look, t: wordsIn(id, ...shared, 'table') };
}
