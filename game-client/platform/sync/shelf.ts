import { useEffect, useState } from 'preact/hooks';
import type { SaveSummary } from '../../../host/wire/index.js';
import { api, ApiError } from '../net/api.js';
import { gamePath } from '../routes.js';
import { currentUser } from '../session/session.js';
import { deviceSaves, isUnfinished, lastPlayedFirst, watchSaves } from './device-saves.js';
import { Query } from './query.js';

/** An unfinished game or puzzle. */
export interface ShelfItem extends Omit<SaveSummary, 'revision'> {
  readonly path: string;
}

/** The app keeps it fresh for as long as a member is signed in. */
export const hostShelf = new Query(() => api('GET /saves'));

/** `undefined` while the host has not answered, or has answered for someone else. */
export function hostSaves(): readonly SaveSummary[] | undefined {
  const { status, value } = hostShelf.current;
  return status === 'ready' && value.member === currentUser().id ? value.saves : undefined;
}

/** Once a child's time is up the host shows them no shelf, but still takes what they played before. */
export function isShelfRefused(): boolean {
  const shelf = hostShelf.current;
  return shelf.status === 'failed' && shelf.error instanceof ApiError && shelf.error.reason === 'time-up';
}

export const hostRevision = (id: string): string | undefined =>
  hostSaves()?.find((save) => save.id === id)?.revision;

export const savePath = ({ id, game, facts }: Pick<SaveSummary, 'id' | 'game' | 'facts'>): string =>
  `${gamePath(game)}?${facts.puzzle ? `puzzle=${facts.puzzle}&` : facts.challenge ? 'daily&' : ''}save=${id}`;

/** The last played first. The device knows best what it has yet to send, and the host knows the rest. */
export function shelfItems(): ShelfItem[] {
  const hosts = hostSaves();
  const own = deviceSaves().filter(({ unsent, closed }) => !hosts || unsent === 'step' || closed);
  const others = (hosts ?? []).filter(({ id }) => !own.some((save) => save.id === id));
  return [...own.filter(isUnfinished), ...others]
    .sort(lastPlayedFirst)
    .map((save) => ({ ...save, path: savePath(save) }));
}

/** The member's unfinished games and puzzles, with no rules loaded: at first the device's, then the host's too. */
export function useShelf(): ShelfItem[] {
  const [, redraw] = useState({});
  useEffect(() => watchSaves(() => redraw({})), []);
  return shelfItems();
}
