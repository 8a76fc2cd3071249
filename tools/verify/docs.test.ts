import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { root } from '../setup/process.js';

const manual = readdirSync(join(root, 'docs'), { recursive: true }).filter((name) => name.endsWith('.md'));
const pages = ['README.md', 'CHANGELOG.md', ...manual.map((name) => join('docs', name))];
const read = (page) => readFileSync(join(root, page), 'utf8');
const found = (page, pattern) => [...read(page).matchAll(pattern)].map(([, text]) => text);
const anchorsOf = (page) =>
  found(page, /^#+ (.*)$/gm).map((title) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('%s names only files that exist', (page) => {
  const paths = found(page, /`((?:engine|scenes|game-client|host|tools|assets|docs)\/[^`* ]+)`/g);
  const examples = (path) =>
    ['gomoku', 'dominoes', 'sputnik', 'crossmath'].map((id) =>
      path
        .replace(/<(id|game)>/, id)
        .replace('<language>', 'en')
        .replace('<level>', 'easy'),
    );
  expect(paths.filter((path) => !examples(path).some((each) => existsSync(join(root, each))))).toEqual([]);
});

test.each(pages)('the links of %s lead somewhere', (page) => {
  const isBroken = (link) => {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
  };
  expect(found(page, /\]\((?!https?:)([^)]+)\)/g).filter(isBroken)).toEqual([]);
});
