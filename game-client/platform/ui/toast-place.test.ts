import { expect, test } from '@jest/globals';
import { clearestTop } from './toast-place.js';

const band = (y, height) => ({ x: 0, y, width: 360, height });
const toast = band(520, 48);

test.each([
  ['stays where nothing is', { controls: [band(580, 60)], targets: [] }, 520],
  ['moves just off a row of buttons', { controls: [band(512, 128)], targets: [] }, 464],
  ['keeps off the board too, if it can', { controls: [band(500, 140)], targets: [band(80, 420)] }, 32],
  [
    'hides the board sooner than a button',
    { controls: [band(0, 80), band(504, 136)], targets: [band(80, 424)] },
    456,
  ],
])('a toast %s', (_, things, top) => expect(clearestTop(toast, 640, things)).toBe(top));
