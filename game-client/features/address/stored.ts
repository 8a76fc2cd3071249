import { deviceKey, keysUnder, readText, writeText } from '../../platform/storage/storage.js';

// A browser keeps each address's storage apart, so saved games and unsent results have to be carried over.

const MEMBERS = deviceKey('member:');
/** These describe the address, or the visit. */
const LEFT_BEHIND = /:(notices|stays-at|locks-at|last-visitor|reloaded-at)$/;

const isCarried = (key: string): boolean => key.startsWith(deviceKey('')) && !LEFT_BEHIND.test(key);

export const storedHere = (): Record<string, string> =>
  Object.fromEntries(
    keysUnder(deviceKey(''))
      .filter(isCarried)
      .map((key) => [key, readText(key) ?? '']),
  );

/** It overwrites nothing, and takes nothing in the name of a member who did not come with the device. */
export function takeStored(stored: Record<string, string>, members: readonly string[]): void {
  const isTheirs = (key: string) =>
    !key.startsWith(MEMBERS) || members.some((id) => key.startsWith(`${MEMBERS}${encodeURIComponent(id)}:`));
  for (const [key, text] of Object.entries(stored))
    if (isCarried(key) && isTheirs(key) && readText(key) === null) writeText(key, text);
}
