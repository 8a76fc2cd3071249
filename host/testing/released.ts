import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** A file that version 1.0.0 wrote. */
export const released = (name: string): Buffer =>
  gunzipSync(readFileSync(new URL(`../db/fixtures/1.0.0/${name}.gz`, import.meta.url)));
