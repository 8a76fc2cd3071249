import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** Fills the page's `#unloaded` notice in every language: without its scripts, the page cannot choose one. */
export function loadFailureNotice(locales: string): Plugin {
  return {
    name: 'load-failure-notice',
    transformIndexHtml(html) {
      // The Finder leaves a .DS_Store in each folder that it shows.
      const languages = readdirSync(locales).filter((name) => !name.startsWith('.'));
      const links = languages.map((language) => {
        const { failure } = JSON.parse(readFileSync(join(locales, language, 'common.json'), 'utf8')) as {
          failure: { unloaded: string };
        };
        return `<p lang="${language}" dir="auto"><a href="">${failure.unloaded}</a></p>`;
      });
      return html.replace('<!-- load failure -->', links.join(''));
    },
  };
}
