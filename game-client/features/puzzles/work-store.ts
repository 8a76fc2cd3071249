import { digestOf } from '../../../engine/shelf/trail.js';
import { newKey } from '../../platform/net/keys.js';
import { memberKey } from '../../platform/session/session.js';
import { isUnsaved, keysUnder, readJson, writeJson } from '../../platform/storage/storage.js';
import { deviceSaves, isUnfinished, saveKey, type DeviceSave } from '../../platform/sync/device-saves.js';
import { discardSave, SaveFile } from '../../platform/sync/save-file.js';
import type { SavedWork } from './saved-work.js';

// Work under way is a save on the shelf. Before and after that, and what it has cost, stay under the puzzle's own key.

export const workKey = (game: string, name = ''): string => memberKey(`puzzles:${game}:work:${name}`);

/** The half-done puzzles of a game, or the copies of one, the last played first. */
export const workUnderWay = (game: string, name?: string): DeviceSave[] =>
  deviceSaves().filter(
    (save) => isUnfinished(save) && save.game === game && (name === undefined || save.facts.puzzle === name),
  );

function workIn({ text }: DeviceSave): Partial<SavedWork> {
  try {
    return { ...(JSON.parse(text ?? '') as object) };
  } catch {
    return {};
  }
}

/** Where one puzzle's work is kept. */
export class WorkStore {
  private file: SaveFile | undefined;

  /** @param saveId The copy to work on, if not the last played. */
  constructor(
    private readonly game: string,
    private readonly name: string,
    private readonly saveId?: string,
  ) {}

  get isShelved(): boolean {
    return this.file !== undefined;
  }

  /** Nothing has been written to the shelf that this store has not read or written itself. */
  get isCurrent(): boolean {
    const [first, ...others] = workUnderWay(this.game, this.name);
    const known = this.file?.known;
    return others.length === 0 && first?.id === known?.id && first?.text === known?.text;
  }

  get stored(): DeviceSave | undefined {
    return this.file?.stored;
  }

  /** Every copy bears the greatest cost of any, so that a hint taken in one is not free in another. */
  read(): unknown {
    const copies = workUnderWay(this.game, this.name);
    const wanted = this.stored?.id ?? this.saveId;
    const save = copies.find(({ id }) => id === wanted) ?? copies[0];
    this.file = save && new SaveFile(save);
    if (!save) return readJson(workKey(this.game, this.name));
    const works = copies.map(workIn);
    const most = (cost: 'hints' | 'tries' | 'milliseconds') =>
      Math.max(...works.map((work) => work[cost] ?? 0));
    return {
      ...workIn(save),
      hints: most('hints'),
      tries: most('tries'),
      milliseconds: most('milliseconds'),
    };
  }

  /** Only the clock has moved, or the puzzle has been laid out afresh. */
  keep(saved: SavedWork): void {
    if (this.file) this.shelve(this.file, saved);
    else writeJson(workKey(this.game, this.name), saved);
  }

  step(saved: SavedWork, id = newKey()): void {
    this.file ??= SaveFile.blank(id, this.game);
    this.shelve(this.file, saved, [saved.work, saved.hints, saved.tries]);
  }

  /** The answer has been found, so every copy leaves the shelf. */
  finish(saved: SavedWork): void {
    const { file } = this;
    this.file = undefined;
    this.keep(saved);
    file?.write({ position: saved.work, facts: file.known.facts, spent: 0, text: null, closed: true });
    workUnderWay(this.game, this.name).forEach(discardSave);
  }

  private shelve(file: SaveFile, saved: SavedWork, position?: unknown): void {
    const facts = { puzzle: this.name };
    file.write({ position, facts, spent: saved.milliseconds, text: JSON.stringify(saved), closed: false });
    // Like a restart, discarding the save refunds nothing.
    if (!isUnsaved(saveKey(file.known.id)))
      writeJson(workKey(this.game, this.name), { ...saved, work: undefined, history: [] });
  }
}

/** Version 1.0.0 kept work under way under the puzzle's own key too. */
export function moveWorkIn(game: string): void {
  for (const key of keysUnder(workKey(game))) {
    const saved = readJson(key) as SavedWork | null;
    if (saved?.done !== false || !saved.history?.length) continue;
    const name = key.slice(workKey(game).length);
    // Two tabs that move it in at once give it the same id.
    new WorkStore(game, name).step(saved, digestOf(JSON.stringify([game, name, saved])));
  }
}
