import { describe, expect, test } from '@jest/globals';
import { Gestures } from './gestures.js';
import { targetAt } from './targets.js';

const square = (id, x, more = {}) => ({
  id,
  rect: { x, y: 0, width: 50, height: 50 },
  label: id,
  enabled: true,
  ...more,
});
const targets = [
  square('a', 0),
  square('b', 50),
  square('piece', 100, { gesture: 'drag' }),
  square('fire', 150, { gesture: 'hold' }),
  square('taken', 200, { enabled: false }),
];
const at = (x) => ({ x, y: 25 });

function watched({ pans = false } = {}) {
  const seen = [];
  const handlers = {
    onActivate: ({ id }) => seen.push(`activate ${id}`),
    onRefuse: ({ id }) => seen.push(`refuse ${id}`),
    onBackdrop: () => seen.push('backdrop'),
    onDrag: ({ phase, over }) => seen.push(`${phase} over ${over?.id}`),
    onHold: ({ phase }) => seen.push(`hold ${phase}`),
    onZoom: (factor) => seen.push(`zoom ${factor}`),
    ...(pans && { onPan: ({ by }) => seen.push(`pan ${by.x}`) }),
  };
  const gestures = new Gestures(handlers, (point) => targetAt(targets, point));
  const stroke = (first, ...rest) => {
    gestures.down(9, at(first), 'touch');
    for (const x of rest) gestures.move(9, at(x));
    gestures.up(9, at(rest.at(-1) ?? first));
  };
  return { gestures, seen, stroke };
}

describe('one pointer', () => {
  test('plays on release, not on the press', () => {
    const { gestures, seen } = watched();
    gestures.down(1, at(10), 'mouse');
    expect(seen).toEqual([]);
    gestures.up(1, at(10));
    expect(seen).toEqual(['activate a']);
  });

  test('a target that is enabled only after the press is not played', () => {
    let enabled = false;
    const seen = [];
    const gestures = new Gestures({ onActivate: ({ id }) => seen.push(id) }, () =>
      square('a', 0, { enabled }),
    );
    for (const pointerId of [1, 2]) {
      gestures.down(pointerId, at(10), 'mouse');
      enabled = true;
      gestures.up(pointerId, at(10));
    }
    expect(seen).toEqual(['a']);
  });

  test.each([
    ['a finger that rolls over the border counts where it landed', [47, 53], ['activate a']],
    ['a press begun on another target plays nothing', [10, 70], []],
    ['a disabled target is refused', [210], ['refuse taken']],
    ['a tap on nothing reaches the backdrop', [400], ['backdrop']],
    ['a draggable target can still be tapped', [110], ['activate piece']],
    ['a drag says where it drops', [110, 70], ['start over piece', 'move over b', 'drop over b']],
  ])('%s', (_name, path, expected) => {
    const { seen, stroke } = watched();
    stroke(...path);
    expect(seen).toEqual(expected);
  });

  test('a pan plays nothing, even when it comes back to where it began', () => {
    const { seen, stroke } = watched({ pans: true });
    stroke(10, 40, 10);
    expect(seen).toEqual(['pan 30', 'pan -30']);
  });

  test('a release without a press plays nothing', () => {
    const { gestures, seen } = watched();
    gestures.up(1, at(10));
    expect(seen).toEqual([]);
  });
});

describe('two fingers', () => {
  test('zoom, and neither plays', () => {
    const { gestures, seen } = watched();
    gestures.down(1, at(10), 'touch');
    gestures.down(2, at(40), 'touch');
    gestures.move(2, at(70));
    gestures.up(2, at(70));
    gestures.up(1, at(10));
    expect(seen).toEqual(['zoom 2']);
  });

  test('a held button leaves the other finger free', () => {
    const { gestures, seen, stroke } = watched();
    gestures.down(1, at(160), 'touch');
    stroke(10);
    gestures.cancelAll();
    expect(seen).toEqual(['hold down', 'activate a', 'hold up']);
  });
});
