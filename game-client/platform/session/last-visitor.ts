import { effect } from '@preact/signals';
import type { Me } from '../../../host/wire/index.js';
import { fetchMe, session } from './session.js';
import { ApiError, offline, refusedEntry } from '../net/api.js';
import { ignoreFailure } from '../net/coalesce.js';
import { deviceKey, readJson, remove, writeJson } from '../storage/storage.js';

// With no host to ask, the device plays on as whoever was here last. That opens nothing on the host.

const KEY = deviceKey('last-visitor');
const PATIENCE_MS = 6000;

let isAssumed = false;

function remembered(): Me | null {
  const stored = readJson(KEY) as Partial<Me> | null;
  const { id, name, role, lang, theme } = stored?.user ?? {};
  const isWhole = [id, name, role, lang, theme, stored?.auth].every((field) => typeof field === 'string');
  return isWhole ? (stored as Me) : null;
}

async function askHost(): Promise<Me> {
  const found = await fetchMe();
  if (isAssumed) session.value = found;
  isAssumed = false;
  return found;
}

export function whoIsHere(): Promise<Me> {
  const last = remembered();
  if (!last) return askHost();
  return new Promise((resolve, reject: (error: Error) => void) => {
    const assume = () => {
      isAssumed = true;
      resolve(last);
    };
    const timer = setTimeout(assume, PATIENCE_MS);
    askHost()
      .then(resolve, (error: Error) =>
        error instanceof ApiError && error.isPassing ? assume() : reject(error),
      )
      .finally(() => clearTimeout(timer));
  });
}

// On every change, so that a new language or theme is there at the next start too.
effect(() => {
  if (session.value?.user.role === 'guest') remove(KEY);
  else if (session.value) writeJson(KEY, session.value);
});

effect(() => {
  if (refusedEntry.value) remove(KEY);
  else if (!offline.value && isAssumed) askHost().catch(ignoreFailure);
});
