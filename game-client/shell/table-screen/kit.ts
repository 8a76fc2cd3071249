import type { GameDefinition } from '../../../engine/turns/contract.js';
import { loadPart } from '../../../engine/turns/games.js';
import type { TurnsManifest } from '../../../scenes/manifest.js';
import { loadFonts } from '../../../scenes/stage/fonts.js';
import type { Words } from '../../../scenes/stage/services.js';
import type { TurnsLook } from '../../../scenes/turns/look.js';
import { loadWords, wordsIn } from '../../platform/words/words.js';

/** Everything that the page knows of one turn game. */
export interface Kit {
  readonly game: GameDefinition;
  readonly look: TurnsLook;
  readonly sounds: readonly string[];
  /** The game's own words come first, so it can reword anything that the table says. */
  readonly t: Words;
  /** The computer never gloats, and a loss has no sad sound and no tally. */
  readonly isGentle?: boolean;
}

export async function loadKit({ id, load, shares = [] }: TurnsManifest): Promise<Kit> {
  const files = [id, ...shares, 'table'];
  void loadFonts();
  const [game, { look }] = await Promise.all([loadPart(id, 'rules'), load(), loadWords(...files)]);
  return { game, look, sounds: files, t: wordsIn(...files) };
}
