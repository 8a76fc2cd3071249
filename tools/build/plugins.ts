import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { gzipAsync as zopfli } from '@gfx/zopfli';
import type { Plugin } from 'vite';
import { encodeFlac } from './flac.js';
import { bankSchema, SAMPLE_RATE, synthesise } from './synthesiser.js';

/** Importing `assets/sounds/<bank>.json` gives `{ url, sprite }` for the sound synthesised from it. */
export function soundSprites(workFolder: string): Plugin {
  return {
    name: 'sound-sprites',
    enforce: 'pre',
    // The id has no query: the dev server would take `.json?…` for data, and leave its import unresolved.
    resolveId(source, importer) {
      const recipe = /^(.+\.json)\?sprite$/.exec(source)?.[1];
      return recipe && importer ? `\0${join(importer, '..', recipe)}.sprite.js` : null;
    },
    async load(id) {
      const recipe = /^\0(.+\.json)\.sprite\.js$/.exec(id)?.[1];
      if (!recipe) return null;
      this.addWatchFile(recipe);
      const { samples, sprite } = synthesise(bankSchema.parse(JSON.parse(readFileSync(recipe, 'utf8'))));
      const file = join(workFolder, `${basename(recipe, '.json')}.flac`);
      mkdirSync(workFolder, { recursive: true });
      writeFileSync(file, await encodeFlac(samples, SAMPLE_RATE));
      return `export { default as url } from ${JSON.stringify(`${file}?url`)};
        export const sprite = ${JSON.stringify(sprite)};`;
    },
  };
}

const COMPRESSIBLE = /\.(js|css|html|svg|json|flac|webmanifest)$/;
/** Worth the slowest compression. Over plain HTTP, as on a home network, browsers take only gzip. */
const FIRST_LOAD = /^(index|libraries|tiles|referee|stage|table|en|ru|fa)[-.]/;

/** The gateway compresses nothing, so each file gets a brotli and a gzip copy beside it. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    apply: 'build',
    async closeBundle(failure) {
      if (failure) return;
      const dir = this.environment.config.build.outDir;
      for (const name of readdirSync(dir, { recursive: true, encoding: 'utf8' })) {
        if (!COMPRESSIBLE.test(name)) continue;
        const file = join(dir, name);
        const bytes = readFileSync(file);
        const isFirstLoad = FIRST_LOAD.test(basename(name));
        const params = { [constants.BROTLI_PARAM_QUALITY]: isFirstLoad ? 11 : 9 };
        writeFileSync(`${file}.br`, brotliCompressSync(bytes, { params }));
        writeFileSync(
          `${file}.gz`,
          isFirstLoad ? await zopfli(bytes, { numiterations: 1 }) : gzipSync(bytes, { level: 9 }),
        );
      }
    },
  };
}
