import { resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { Linter } from 'eslint';
import { layers } from './layers.js';

const config = {
  plugins: { layers },
  rules: { 'layers/one-way': ['error', { top: resolve('top'), folders: ['low', 'high', '.'] }] },
};

test.each([
  ['high/a.js', `import '../low/b.js'; import './c.js'; import '../../other/d.js'; import 'high';`, []],
  ['low/a.js', `import '../high/b.js';`, ['low lies below high']],
  [
    'low/a.js',
    `import('../high/b.js'); export * from '../main.js';`,
    ['low lies below high', 'low lies below .'],
  ],
  ['new/a.js', '', ['Give new a place']],
])('%s with %j', (file, code, faults) => {
  const messages = new Linter().verify(code, config, resolve('top', file)).map(({ message }) => message);
  expect(messages).toEqual(faults.map((fault) => expect.stringContaining(fault)));
});
