import { signal } from '@preact/signals';
import i18next from 'i18next';
import type { Words } from '../../../scenes/stage/services.js';
import { readText, writeText } from '../storage/storage.js';

/** Each in its own tongue, so that a reader can find theirs. */
export const LANGUAGES = { en: 'English', ru: 'Русский', fa: 'فارسی' } as const;
export type Language = keyof typeof LANGUAGES;

/** Shared with isputnik.home, on the same origin. */
const LANGUAGE_KEY = 'isputnik-language';

/** Each language's common words, with a list of its other files. */
const FILES = {
  en: () => import('./files/en.js'),
  ru: () => import('./files/ru.js'),
  fa: () => import('./files/fa.js'),
};
/** Even a module that has come is imported only in a later task, which on a busy page is long after. */
const fetched: Partial<Record<Language, Awaited<ReturnType<(typeof FILES)[Language]>>>> = {};
/** Words as looked up before: a table asks for dozens on every move, and most are the same again. */
const known = new Map<string, string>();
const MOST_KNOWN = 2000;
const inUse = new Set(['common']);

export const language = signal<Language>('en');

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Where directions mix, a name, a square or a formula keeps a direction of its own. */
function isolate(value: string): string {
  const mayMix = document.dir === 'rtl' ? !/^\d*$/.test(value) : RIGHT_TO_LEFT.test(value);
  return mayMix ? `\u2068${value}\u2069` : value;
}

void i18next.init({
  lng: 'en',
  fallbackLng: false,
  resources: {},
  // Preact and the canvas both treat text as text, so nothing needs escaping but its direction.
  interpolation: { escape: isolate },
  saveMissing: true,
  missingKeyHandler: (_languages, namespace, key) => console.error(`Missing words: ${namespace}:${key}`),
});

async function fetchWords(tongue: Language, namespaces: Iterable<string>): Promise<void> {
  const { common, others } = (fetched[tongue] ??= await FILES[tongue]());
  const missing = [...namespaces].filter((namespace) => !i18next.hasResourceBundle(tongue, namespace));
  await Promise.all(
    missing.map(async (namespace) => {
      const file: object | undefined =
        namespace === 'common' ? common : await others[`./${namespace}.json`]?.();
      if (!file) throw new Error(`There are no ${tongue} words for ${namespace}.`);
      // The build puts the catalogue inside `common`.
      const { catalog, ...words }: { catalog?: object } = file;
      i18next.addResourceBundle(tongue, namespace, words);
      if (catalog) i18next.addResourceBundle(tongue, 'catalog', catalog);
      known.clear();
    }),
  );
}

/** Fetches files of assets/locales. They then follow every change of language. */
export function loadWords(...namespaces: string[]): Promise<void> {
  for (const namespace of namespaces) inUse.add(namespace);
  return fetchWords(language.peek(), namespaces);
}

async function speak(tongue: Language): Promise<void> {
  await fetchWords(tongue, inUse);
  await i18next.changeLanguage(tongue);
  document.documentElement.lang = tongue;
  document.documentElement.dir = i18next.dir();
  known.clear();
  language.value = tongue;
}

const isLanguage = (code: string | undefined): code is Language =>
  code !== undefined && Object.hasOwn(LANGUAGES, code);

/** The choice stored on this device comes first, then the member's own language, then the browser's. */
export function adoptLanguage(membersLanguage?: string): Promise<void> {
  const wishes = [readText(LANGUAGE_KEY), membersLanguage, ...navigator.languages];
  return speak(wishes.map((wish) => wish?.slice(0, 2).toLowerCase()).find(isLanguage) ?? 'en');
}

export function chooseLanguage(tongue: Language): Promise<void> {
  writeText(LANGUAGE_KEY, tongue);
  return speak(tongue);
}

/** The member's own language comes before the choice stored on this device, which others may share. */
export function insistOnLanguage(membersLanguage: string): Promise<void> {
  const code = membersLanguage.slice(0, 2);
  return isLanguage(code) ? chooseLanguage(code) : adoptLanguage();
}

/** Looks keys up in the given namespaces in order, then in `common`. `namespace:key` names one outright. */
export function wordsIn(...namespaces: string[]): Words {
  const ns = [...namespaces, 'common'];
  const scope = ns.join();
  return (key, values) => {
    const asked = `${scope} ${key} ${JSON.stringify(values)}`;
    const words =
      known.get(asked) ?? i18next.t(key, { ns, count: values?.count as number | undefined, replace: values });
    if (known.size >= MOST_KNOWN) known.clear();
    known.set(asked, words);
    return words;
  };
}

export const t = wordsIn();

export const hasWords = (key: string): boolean => i18next.exists(key, { ns: 'common' });

export const gameName = (id: string): string =>
  hasWords(`catalog:${id}.name`) ? t(`catalog:${id}.name`) : id;
