import { randomBytes } from 'node:crypto';
import { z } from 'zod';

/** Cuts between characters, never through one. */
export const cut = (text: string, max: number): string =>
  text.length <= max ? text : [...text].slice(0, max).join('');

/** One trimmed line: control characters, broken surrogates and runs of white space become single spaces. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();

/** What a person typed into a one-line field. An emoji counts as one character. */
export const typedLine = (max: number) =>
  z
    .string()
    .overwrite(oneLine)
    .min(1, 'must not be blank')
    .refine((text) => [...text].length <= max, `must be at most ${max} characters`);

/** A key that a client makes up, so that a request sent twice counts once. */
export const clientKey = z.string().regex(/^[\w-]{8,64}$/, 'must be 8 to 64 of A-Z a-z 0-9 _ -');

/** 16 URL-safe characters. */
export const newId = (): string => randomBytes(12).toString('base64url');
