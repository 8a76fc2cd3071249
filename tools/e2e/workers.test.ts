import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';

const folder = new URL('../../dist/client/static/', import.meta.url);

// WebKit would run such an entry a second time, and so work out each answer twice.
test('no built script imports the entry file of a worker', () => {
  const scripts = readdirSync(folder).filter((name) => name.endsWith('.js'));
  const entries = scripts.filter((name) => name.includes('.worker-'));
  expect(entries.map((name) => name.split('.')[0]).sort()).toEqual([
    'computer',
    'engine',
    'reader',
    'review',
  ]);
  const importers = scripts.filter((name) => {
    const code = readFileSync(new URL(name, folder), 'utf8');
    return entries.some((entry) => code.includes(`./${entry}`));
  });
  expect(importers).toEqual([]);
});
