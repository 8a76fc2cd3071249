import type { Plugin } from 'vite';

const MANIFEST = /engine\/turns\/\w+\/manifest\.ts$/;
const PAGE_PARTS = [
  './index.js',
  './challenge.js',
  './course.js',
  './course/index.js',
  './openings.js',
  './dangers.js',
];
const ELSEWHERE = '\0part-for-a-worker';

/** A page runs only a game's rules, challenge, lessons, openings and dangers. Without this, it would get a second copy of every search. */
export const pagePartsOnly = (): Plugin => ({
  name: 'page-parts-only',
  apply: 'build',
  enforce: 'pre',
  resolveId: (source, importer = '') =>
    MANIFEST.test(importer) && source.startsWith('./') && !PAGE_PARTS.includes(source) ? ELSEWHERE : null,
  load: (id) =>
    id === ELSEWHERE ? `throw new Error('Only a worker or the host loads this part of a game.');` : null,
});
