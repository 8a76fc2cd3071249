import { hasPart, loadPart } from '../../engine/turns/games.js';
import { games } from '../../scenes/registry.js';
import { moveWorkIn } from '../features/puzzles/work-store.js';
import { memberKey } from '../platform/session/session.js';
import { readText } from '../platform/storage/storage.js';
import { loadWords } from '../platform/words/words.js';
import { moveGameIn } from '../shell/table/saves.js';

/** Puts all that version 1.0.0 left unfinished on the shelf. Only a game's rules can tell whether it is over. */
export async function moveIn(): Promise<void> {
  await loadWords('table');
  for (const { id, kind } of games) if (kind === 'puzzle') moveWorkIn(id);
  for (const { id } of games) {
    const isSaved = ['save', 'challenge'].some((place) => readText(memberKey(`${place}:${id}`)) !== null);
    if (isSaved && hasPart(id, 'rules')) moveGameIn(await loadPart(id, 'rules'));
  }
}
