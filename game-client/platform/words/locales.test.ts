import { describe, expect, test } from '@jest/globals';
import { readdirSync, readFileSync } from 'node:fs';

const folder = new URL('../../../assets/locales/', import.meta.url);
const languages = readdirSync(folder);
const namespaces = [...new Set(languages.flatMap((language) => readdirSync(new URL(language, folder))))];
const PLURAL = /_(zero|one|two|few|many|other)$/;

const flatten = (words, prefix = '') =>
  Object.entries(words).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
const read = (language, file) =>
  flatten(JSON.parse(readFileSync(new URL(`${language}/${file}`, folder), 'utf8')));
const stems = (entries) => [...new Set(entries.map(([key]) => key.replace(PLURAL, '')))].sort();

describe.each(languages)('%s', (language) => {
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;

  test.each(namespaces)('%s has the same keys as in English, with every plural form', (file) => {
    const entries = read(language, file);
    const keys = entries.map(([key]) => key);
    expect(stems(entries)).toEqual(stems(read('en', file)));
    const wanted = stems(entries.filter(([key]) => PLURAL.test(key))).flatMap((stem) =>
      forms.map((form) => `${stem}_${form}`),
    );
    expect(wanted.filter((key) => !keys.includes(key))).toEqual([]);
  });
});
