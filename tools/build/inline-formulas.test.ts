import { runInNewContext } from 'node:vm';
import { expect, test } from '@jest/globals';
import { inlineFormulas } from './inline-formulas.js';

const HELPERS = `const base = 100;
const twice = (value) => value + value;
const lifted = (value) => base + twice(value);
function larger(one, other) { return Math.max(one, other); }
const down = (count) => (count > 0 ? down(count - 1) : 0);
const first = (list) => list.at(0);
var Shelf = class {
  items = new Int32Array([5, 6]);
  calls = 0;
  itemAt(index) { return this.items[index] ?? 0; }
  counted() { return ++this.calls; }
  slice(index) { return this.items[index]; }
};`;

test.each([
  ['a formula within a formula', 'lifted(1 + 2) * 2', 'lifted(', false],
  ['a function', 'larger(twice(2), 3)', 'larger(', false],
  ['a method', 'shelf.itemAt(1) - shelf.itemAt(7)', 'itemAt(', false],
  ['an argument named as a parameter', '((other, one) => larger(other, one) - one)(4, 9)', 'larger(', false],
  ['a shorthand property and a template', '`é${twice(({ shelf }).shelf.calls + 1)}`', 'twice(', true],
  ['an argument with an effect', 'twice(shelf.counted()) + shelf.calls', 'twice(', true],
  ['a formula whose name is hidden', '((twice) => twice(3))((value) => -value)', 'twice(', true],
  ['a formula whose constant is hidden', '((base) => lifted(base))(1)', 'lifted(', true],
  ['a formula that calls itself', 'down(3)', 'down(', true],
  ['a formula that calls the unknown', 'first([8])', 'first(', true],
  ['a missing argument', 'String(larger(1))', 'larger(', true],
  ['a method with a built-in name', '[1, 2].slice(1).join()', 'slice(', true],
])('%s keeps its value', (_, expression, call, isKept) => {
  const code = `${HELPERS}\nfunction main() { const shelf = new Shelf(); return ${expression}; }\nmain();`;
  const inlined = inlineFormulas(code);
  expect(runInNewContext(inlined)).toBe(runInNewContext(code));
  expect(inlined.slice(inlined.indexOf('function main')).includes(call)).toBe(isKept);
});
