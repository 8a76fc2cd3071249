import type { Save } from '../../../host/wire/index.js';
import { memberKey } from '../session/session.js';
import { keysUnder, readJson, readText, remove, writeText } from '../storage/storage.js';

/** A game or a puzzle as this device keeps it. */
export interface DeviceSave extends Omit<Save, 'revision'> {
  /** Finished or discarded. A finished game keeps its text here, so that its result can be shown again. */
  readonly closed: boolean;
  /** Nothing has been played yet, so it is neither listed nor sent. */
  readonly untouched?: boolean;
  /** The host's, when it last had this save. */
  readonly revision?: string;
  /** What the host has yet to hear of: a step of play, or only time on the clock. */
  readonly unsent?: 'step' | 'time';
  /** Its id before it parted from another copy. */
  readonly formerId?: string;
}

// One storage key for each save, so that two tabs never write over each other's.
export const saveKey = (id = ''): string => memberKey(`shelf:${id}`);

function parseSave(id: string): DeviceSave | undefined {
  const save = readJson(saveKey(id)) as DeviceSave | null;
  return save?.id === id && save.facts && save.playedAt && typeof save.trail === 'string' ? save : undefined;
}

/** Each move looks at every save, and at its own several times, so one is parsed only when its text is new to this page. */
const parsed = new Map<string, { readonly text: string | null; readonly save: DeviceSave | undefined }>();

export function readDeviceSave(id: string): DeviceSave | undefined {
  const text = readText(saveKey(id));
  const known = parsed.get(id);
  const save = known?.text === text ? known.save : parseSave(id);
  parsed.set(id, { text, save });
  return save;
}

export const deviceSaveIds = (): string[] => keysUnder(saveKey()).map((key) => key.slice(saveKey().length));

export const lastPlayedFirst = (a: Pick<Save, 'playedAt'>, b: Pick<Save, 'playedAt'>): number =>
  Date.parse(b.playedAt) - Date.parse(a.playedAt);

export const deviceSaves = (): DeviceSave[] =>
  deviceSaveIds()
    .flatMap((id) => readDeviceSave(id) ?? [])
    .sort(lastPlayedFirst);

export const isUnfinished = ({ closed, untouched }: DeviceSave): boolean => !closed && !untouched;

/** Who changed a save: this page, another tab, or another device by way of the host. */
export type Writer = 'page' | 'tab' | 'host';

const watchers = new Set<(writer: Writer) => void>();

export function watchSaves(watcher: (writer: Writer) => void): () => void {
  const onStorage = ({ key }: StorageEvent) => key?.startsWith(saveKey()) && watcher('tab');
  watchers.add(watcher);
  window.addEventListener('storage', onStorage);
  return () => {
    watchers.delete(watcher);
    window.removeEventListener('storage', onStorage);
  };
}

/** Stores a save in the place of the one that had `id`, or only removes that one. */
export function replaceSave(id: string, save: DeviceSave | null, writer: Writer): void {
  parsed.delete(id);
  if (save) {
    const text = JSON.stringify(save);
    writeText(saveKey(save.id), text);
    parsed.set(save.id, { text, save });
  }
  if (save?.id !== id) remove(saveKey(id));
  [...watchers].forEach((watcher) => watcher(writer));
}
