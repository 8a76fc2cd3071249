import { randomBytes } from 'node:crypto';

/** Cuts between characters, never through one. */
export const cut = (text: string, max: number): string =>
  text.length <= max ? text : [...text].slice(0, max).join('');

/** One trimmed line: control characters, broken surrogates and runs of white space become single spaces. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();

/** 16 URL-safe characters. */
export const newId = (): string => randomBytes(12).toString('base64url');
