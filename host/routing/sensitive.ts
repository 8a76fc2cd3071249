import type { Identity } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import type { Route } from './route.js';

export const isSensitive = ({ sensitive, access, method }: Route): boolean =>
  sensitive ?? (access === 'admin' && method !== 'GET');

/** Whoever holds a TV or a shared device need not be the member who is signed in on it. */
export function requireProof({ onTv, unproved }: Partial<Identity>): void {
  if (onTv) throw new Refusal(403, 'not-on-tv', 'This cannot be done on a TV. Use your phone.');
  if (unproved === 'has-pin') {
    throw new Refusal(403, 'confirm-pin', 'On a shared device, this needs your PIN first.');
  }
  if (unproved === 'no-pin') {
    const message = 'On a shared device, this needs a PIN. Ask an admin for one, or use your own device.';
    throw new Refusal(403, 'no-pin', message);
  }
}
