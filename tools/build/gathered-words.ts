import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Plugin } from 'vite';

interface GameWords {
  catalog?: object;
  awards?: object;
}

const read = (file: string) => JSON.parse(readFileSync(file, 'utf8')) as GameWords;

/**
 * A game keeps all its words in one file, but the lobby and the family board need a few of every game's. Its `catalog`
 * and `awards` move into the files of those names, so that neither page fetches the rest. The catalogue then rides
 * inside `common`, which makes the lobby's words one file.
 */
export function gatheredWords(): Plugin {
  return {
    name: 'gathered-words',
    enforce: 'pre',
    load(id) {
      if (!/assets\/locales\/\w+\/\w+\.json$/.test(id)) return null;
      const name = basename(id, '.json');
      const words = read(id);
      if (name !== 'common' && name !== 'awards')
        return JSON.stringify(words.catalog ? { ...words, catalog: undefined, awards: undefined } : words);
      const gathered = name === 'awards' ? words : read(join(dirname(id), 'catalog.json'));
      for (const file of readdirSync(dirname(id)).map((each) => join(dirname(id), each))) {
        this.addWatchFile(file);
        const { catalog, awards } = read(file);
        if (catalog)
          Object.assign(gathered, name === 'awards' ? awards : { [basename(file, '.json')]: catalog });
      }
      return JSON.stringify(name === 'awards' ? gathered : { ...words, catalog: gathered });
    },
  };
}
