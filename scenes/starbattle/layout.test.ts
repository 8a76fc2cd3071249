import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { battleLayout, editorLayout } from './layout.js';

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 0.01 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 0.01;

test('on every screen, the parts are on the canvas, apart, and large enough for a finger', () => {
  const side = fc.integer({ min: 340, max: 1400 });
  const property = fc.property(side, side, fc.constantFrom(1, 1.44, 2.88), (across, down, uiScale) => {
    const room = { width: across * uiScale, height: down * uiScale, uiScale };
    const battle = battleLayout(room);
    const editor = editorLayout(room, [4, 3, 2, 1]);
    for (const parts of [
      [...new Set(battle.grids.map(({ panel }) => panel)), ...battle.headers, battle.chip],
      [editor.grid.panel, ...editor.slots, ...editor.buttons],
    ]) {
      const astray = parts.filter(
        (part, index) =>
          Math.min(part.x, part.y, room.width - part.x - part.width, room.height - part.y - part.height) <
            0 ||
          Math.min(part.width, part.height) < 40 * uiScale ||
          parts.slice(0, index).some((other) => overlap(part, other)),
      );
      expect(astray).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a laptop shows both sectors, and a phone one', () => {
  const showsBoth = (width, height) => battleLayout({ width, height, uiScale: 1 }).showsBoth;
  expect([showsBoth(880, 780), showsBoth(390, 600), showsBoth(520, 385)]).toEqual([true, false, false]);
});
