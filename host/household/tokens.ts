import { hash, randomBytes } from 'node:crypto';

/** 192 bits, as 32 URL-safe characters. The last is never "-" or "_", which a messenger cuts off a link. */
export function newToken(): string {
  const token = randomBytes(24).toString('base64url');
  return /[-_]$/.test(token) ? newToken() : token;
}

/** All that is stored of a token. It is too long to guess, so a fast hash is enough. */
export const hashOf = (token: string): string => hash('sha256', token);
