import type { Person, ThisDevice } from '../../../host/wire/index.js';
import { api, ApiError } from '../../platform/net/api.js';
import { explain } from '../../platform/net/errors.js';
import { LOBBY } from '../../platform/routes.js';
import { notify } from '../../platform/ui/notify.js';
import { wordsIn } from '../../platform/words/words.js';

export const WORDS = 'household';
export const MAX_NAME = 60;

export const t = wordsIn(WORDS);

export const fetchThisDevice = (): Promise<ThisDevice> => api('GET /api/household/device');

export const notifyRefusal = (error: unknown): void => notify(explain(error, WORDS));

/** The admin whose missing PIN is why a device could not be shared. */
export const adminWithoutPin = (error: unknown): Person | undefined =>
  error instanceof ApiError && error.reason === 'admin-needs-pin' ? (error.details as Person) : undefined;

/** A fresh page, so that nothing of the last person stays in memory, nor a spent link in the history. */
export const startAfresh = (): void => location.replace(LOBBY);

export const signOut = (): Promise<void> => api('POST /api/auth/logout').then(startAfresh);
