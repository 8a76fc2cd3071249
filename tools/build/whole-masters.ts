import type { Plugin } from 'vite';
import { inlineFormulas } from './inline-formulas.js';

const MASTER = /engine\/turns\/(\w+)\/master\/index\.ts$/;
const MARK = '?master=';

/**
 * Gives each master its own copy of whatever it imports, so that it is built as one file. JavaScript engines
 * fold and inline far less across files, which costs a search about a quarter of its speed.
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
      return found && `${found.id}${MARK}${game}`;
    },
    renderChunk: (code, { moduleIds }) =>
      moduleIds.some((id) => id.includes(MARK)) ? { code: inlineFormulas(code), map: null } : null,
  };
}
