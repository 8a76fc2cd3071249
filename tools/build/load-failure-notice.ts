import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { NEW_ENOUGH, OLDEST_BROWSERS } from './browsers.js';

type Notices = Record<'unloaded' | 'tooOld' | 'useInstead', string>;

const withVersions = (text: string): string =>
  Object.entries(OLDEST_BROWSERS).reduce(
    (filled, [name, version]) => filled.replace(`{{${name}}}`, `${version}`),
    text,
  );

/** Fills the page's own notices in every language: without its scripts, the page cannot choose one. */
export function loadFailureNotice(locales: string): Plugin {
  return {
    name: 'load-failure-notice',
    transformIndexHtml: {
      order: 'pre',
      handler(html) {
        // The Finder leaves a .DS_Store in each folder that it shows.
        const languages = readdirSync(locales).filter((name) => !name.startsWith('.'));
        const inEach = (write: (notices: Notices) => string) =>
          languages
            .map((language) => {
              const notices = JSON.parse(
                readFileSync(join(locales, language, 'page.json'), 'utf8'),
              ) as Notices;
              const isRightToLeft = /\p{Script=Arabic}|\p{Script=Hebrew}/u.test(notices.unloaded);
              return `<p lang="${language}" dir="${isRightToLeft ? 'rtl' : 'ltr'}">${write(notices)}</p>`;
            })
            .join('');
        return html
          .replace(
            '<!-- load failure -->',
            inEach(({ unloaded }) => `<a href="">${unloaded}</a>`),
          )
          .replace(
            '<!-- too old -->',
            inEach(({ tooOld, useInstead }) => `<b>${tooOld}</b> ${withVersions(useInstead)}`),
          )
          .replace('(--new-enough: true)', NEW_ENOUGH.supports)
          .replace('(--new-enough)', NEW_ENOUGH.media);
      },
    },
  };
}
