import { memberKey } from '../../platform/session/session.js';
import { readJson } from '../../platform/storage/storage.js';

/** The room that this device came into, and the last round that it showed there. */
export interface Joined {
  readonly code: string;
  readonly round: number;
}

export const joinedKey = (): string => memberKey('room');

export const joinedRoom = (): Partial<Joined> => readJson(joinedKey()) ?? {};
