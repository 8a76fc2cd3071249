import { expect, test } from '@jest/globals';
import { Linter } from 'eslint';
import ts from 'typescript';
import { parser } from 'typescript-eslint';
import { compat } from './scripts.js';
import { tooNewStyles } from './styles.js';

test.each([
  ['a {\n  color: color-mix(in srgb, red, blue);\n}', ['2 function color-mix']],
  ['a { height: 100dvh; grid-template-rows: subgrid }', ['1 unit dvh', '1 value grid-template-rows:subgrid']],
  [
    '@starting-style { a:popover-open { anchor-name: --a; } }',
    ['1 at-rule starting-style', '1 selector popover-open', '1 property anchor-name'],
  ],
  ['a { height: 100vh; height: 100dvh; }', []],
  ['@supports (height: 1dvh) { a { height: 1dvh; } }\na { width: 1dvw; }', ['2 unit dvw']],
  ['/* 1dvh */ @container (width > 1px) { a:has(b) { height: 1cqh; content: "1dvh"; } }', []],
])('the style %j', (sheet, faults) => {
  expect(tooNewStyles(sheet).map(({ line, feature }) => `${line} ${feature}`)).toEqual(faults);
});

test('a script is told of each thing that is too new, unless it asks first', () => {
  const code = `export {};
    declare const button: HTMLButtonElement, own: { checkVisibility(): void };
    button.checkVisibility();
    own.checkVisibility();
    button.showPopover?.();
    AbortSignal.any([]);
    new Response().json();
    new Highlight();
    if ('requestIdleCallback' in window) requestIdleCallback(() => /(?i:a)b/);`;
  const path = `${process.cwd()}/example.ts`;
  const options = { lib: ['lib.es5.d.ts', 'lib.dom.d.ts'], types: [] };
  const host = ts.createCompilerHost(options, true);
  host.readFile = (name) => (name === path ? code : ts.sys.readFile(name));
  const config = {
    files: ['**/*.ts'],
    languageOptions: { parser, parserOptions: { programs: [ts.createProgram([path], options, host)] } },
    plugins: { compat },
    rules: { 'compat/oldest-browsers': 'error' },
  };
  const lacking = new Linter()
    .verify(code, config, path)
    .map(({ message }) => /lack (\S+)\./.exec(message)?.[1] ?? message);
  expect(lacking).toEqual(['Element.checkVisibility', 'AbortSignal.any', 'Highlight', 'modifier']);
});
