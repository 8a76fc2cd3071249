import { MAX_TICKS } from '../../../engine/arcade/contract.js';
import { parseRecording } from '../../../engine/arcade/replay.js';
import { asInteger, asObject } from '../../../engine/core/parse.js';
import { RuleError } from '../../../engine/core/rule-error.js';
import type { Cabinet } from '../../../scenes/arcade/cabinet.js';
import { memberKey } from '../../platform/session/session.js';
import { readJson, remove, writeJson } from '../../platform/storage/storage.js';

/**
 * Takes up the run that was left paused on this device, and from now on keeps any that is. Leaving the page pauses,
 * so neither Back nor a reload loses a run. The copy goes when play resumes, so a mistake cannot be reloaded away.
 */
export function keepUnfinished(cabinet: Cabinet, kind: 'run' | 'race' = 'run'): () => void {
  const key = memberKey(`arcade-${kind}:${cabinet.game.id}`);
  try {
    const saved = asObject(readJson(key), 'A saved run');
    cabinet.restore(parseRecording(cabinet.game, saved), asInteger(saved.tick, 'Its tick', 0, MAX_TICKS));
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
  }
  let kept = cabinet.paused;
  return cabinet.listen(() => {
    if (cabinet.paused === kept) return;
    kept = cabinet.paused;
    if (kept) writeJson(key, { ...cabinet.loop.recording, tick: cabinet.state.tick });
    else remove(key);
  });
}
