import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from '@jest/globals';
import ts from 'typescript';
import { root } from '../../setup/process.js';

const sources = ['engine', 'scenes', 'game-client', 'host', 'tools'].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => /\.(tsx?|js)$/.test(name))
    .map((name) => join(root, folder, name)),
);

/** Imports of types and imports on demand count too. */
const importsOf = (file) =>
  ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => /^\..*\.js$/.test(fileName))
    .map(({ fileName }) => join(dirname(file), fileName))
    .flatMap((path) => ['.ts', '.tsx', '.js'].map((end) => path.replace(/\.js$/, end)).filter(existsSync));

function cyclesIn(files, neighbours) {
  const cycles = [];
  const done = new Set();
  function visit(file, trail) {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file]);
    else if (!done.has(file)) {
      for (const next of neighbours(file)) visit(next, [...trail, file]);
      done.add(file);
    }
  }
  for (const file of files) visit(file, []);
  return cycles;
}

test('a cycle is found', () => {
  const graph = { a: ['b'], b: ['c', 'd'], c: [], d: ['b'] };
  expect(cyclesIn(['a'], (name) => graph[name])).toEqual([['b', 'd', 'b']]);
});

test('no file imports itself, however far round', () => {
  expect(importsOf(join(root, 'host/cli.ts'))).toContain(join(root, 'host/start.ts'));
  const cycles = cyclesIn(sources, importsOf);
  expect(cycles.map((cycle) => cycle.map((file) => relative(root, file)).join(' → '))).toEqual([]);
});
