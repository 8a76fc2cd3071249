import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { MATERIAL_COLOURS } from '../../../scenes/turns/material-colours.js';

const css = readFileSync(new URL('./themes.css', import.meta.url), 'utf8');
const rules = [...css.matchAll(/([^{}]+)\{([^}]+)\}/g)];
const palettes = [...new Set([...css.matchAll(/data-theme='([\w-]+)'/g)].map(([, name]) => name))];

const tokensOf = (palette) =>
  Object.fromEntries(
    rules
      .filter(([, selector]) => selector.includes(`'${palette}'`))
      .flatMap(([, , body]) =>
        [...body.matchAll(/--([\w-]+): #(\w{6});/g)].map(([, name, hex]) => [name, hex]),
      ),
  );

function luminance(hex) {
  const [red, green, blue] = [...Buffer.from(hex, 'hex')]
    .map((byte) => byte / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

test('there is a palette for every theme but the one that follows the device', () => {
  expect(palettes).toHaveLength(7);
});

const skins = Object.entries(MATERIAL_COLOURS).flatMap(([name, material]) =>
  Object.entries(material).map(([light, skin]) => [
    `${name} ${light}`,
    Object.fromEntries(Object.entries(skin).map(([token, colour]) => [token, colour.slice(1)])),
  ]),
);
const themes = palettes.map((palette) => [palette, tokensOf(palette)]);

test.each([...themes, ...skins])('text in %s meets WCAG AA', (_, tokens) => {
  const pairs = [
    ...['text', 'muted', 'good', 'danger', 'focus'].flatMap((ink) =>
      ['bg', 'surface', 'sunken'].map((ground) => [ink, ground]),
    ),
    ...[
      ['accent', 'bg'],
      ['accent', 'surface'],
      ['on-accent', 'accent'],
    ],
  ];
  const contrast = (pair) => {
    const [dim, bright] = pair.map((name) => luminance(tokens[name])).sort((a, b) => a - b);
    return bright / dim;
  };
  expect(pairs.filter((pair) => contrast(pair) < 4.5)).toEqual([]);
});
