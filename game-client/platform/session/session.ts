import { signal } from '@preact/signals';
import type { Me, User } from '../../../host/wire/index.js';
import { api } from '../net/api.js';
import { deviceKey } from '../storage/storage.js';

/** `null` until the host has said who is asking. */
export const session = signal<Me | null>(null);

export const fetchMe = (): Promise<Me> => api('GET /me');

/** For pages behind the gate, which are drawn only with a session. */
export function me(): Me {
  if (!session.value) throw new Error('Nobody is signed in.');
  return session.value;
}

export const currentUser = (): User => me().user;

export const isGuest = (): boolean => currentUser().role === 'guest';

/** A member of a household, whose account is ours to keep. */
export const isHouseholder = ({ auth, user }: Me): boolean => auth === 'household' && user.role !== 'guest';

/** Whether the caller is the one to add people to the family. */
export const runsHousehold = (): boolean => me().auth === 'household' && currentUser().role === 'admin';

/** A storage key of the signed-in member's own. */
export const memberKey = (name: string): string =>
  deviceKey(`member:${encodeURIComponent(currentUser().id)}:${name}`);
