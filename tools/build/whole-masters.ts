import type { Plugin } from 'vite';

const MASTER = /engine\/turns\/(\w+)\/master\/index\.ts$/;
const WEIGHTS = /\/master\/weights\b/;
const MARK = '?master=';

/**
 * Gives each master its own copy of whatever it imports, so that it is built as one file. JavaScript engines
 * fold and inline far less across files, which costs a search about a quarter of its speed. The weights are
 * a file apart, so they too get their own copies.
 */
export function wholeMasters(): Plugin {
  return {
    name: 'whole-masters',
    apply: 'build',
    enforce: 'pre',
    async resolveId(source, importer = '') {
      const [file = '', marked] = importer.split(MARK);
      const game = marked ?? MASTER.exec(file)?.[1];
      if (!game || !source.startsWith('.')) return null;
      const found = await this.resolve(source, file);
      const owner = WEIGHTS.test(file) && !WEIGHTS.test(found?.id ?? '') ? `${game}-weights` : game;
      return found && `${found.id}${MARK}${owner}`;
    },
  };
}
