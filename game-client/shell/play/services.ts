import type { StageServices } from '../../../scenes/stage/services.js';
import { memberKey } from '../../platform/session/session.js';
import { playSound } from '../../platform/sound/sound.js';
import { readJson, writeJson } from '../../platform/storage/storage.js';
import { announce, notify } from '../../platform/ui/notify.js';
import { language, wordsIn } from '../../platform/words/words.js';
import { listen } from '../input/controls.js';
import { rumble, stick } from '../input/gamepads.js';

const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
const DRAFTS_KEPT = 8;

/** Only the newest few drafts of a game are kept, so finished matches leave nothing to sweep up. */
function draftStore(game: string, id: string): StageServices['draft'] {
  const key = memberKey(`drafts:${game}`);
  const all = (): unknown[][] => {
    const stored = readJson(key);
    return Array.isArray(stored) ? stored.filter((entry): entry is unknown[] => Array.isArray(entry)) : [];
  };
  return {
    read: () => all().find(([owner]) => owner === id)?.[1] ?? null,
    write: (value) =>
      writeJson(key, [[id, value], ...all().filter(([owner]) => owner !== id)].slice(0, DRAFTS_KEPT)),
  };
}

/** What a scene of `game` gets from the page. `shared` names its kind's words; `draftId`, the match or puzzle. */
export function stageServices(game: string, shared: string, draftId = ''): StageServices {
  return {
    t: wordsIn(game, shared),
    language: language.peek(),
    sound: playSound,
    announce,
    notify,
    rumble,
    stick,
    listen,
    reducedMotion: () => lessMotion.matches,
    cursorShows: () => document.documentElement.dataset.input === 'keys',
    draft: draftStore(game, draftId),
  };
}
