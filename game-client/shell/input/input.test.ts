import { describe, expect, test } from '@jest/globals';
import { readKey } from './keyboard.js';
import { nearestIn } from './nearest.js';
import { PadReader } from './pad-reader.js';

describe('keys', () => {
  test('letters are read by position, whatever the layout', () => {
    expect(readKey({ code: 'KeyQ', key: 'й', keyCode: 81 }).code).toBe('KeyQ');
  });

  test('a remote without codes still gives digits and arrows', () => {
    expect(readKey({ code: '', key: '', keyCode: 49 }).code).toBe('Digit1');
    expect(readKey({ code: '', key: '2', keyCode: 0 }).code).toBe('Digit2');
    expect(readKey({ code: '', key: 'Unidentified', keyCode: 38 }).action).toBe('up');
  });

  test.each([
    ['Escape', 27],
    ['Backspace', 8],
    ['GoBack', 0],
    ['Unidentified', 461],
    ['', 10009],
  ])('%s (%i) is Back', (key, keyCode) => {
    expect(readKey({ code: '', key, keyCode }).action).toBe('back');
  });
});

describe('gamepads', () => {
  const pad = ({ down = [], axes = [], index = 2, mapping = 'standard' } = {}) => ({
    index,
    mapping,
    axes,
    buttons: Array.from({ length: 17 }, (_, button) => ({ pressed: down.includes(button) })),
  });
  /** What each snapshot brings, at 100 ms apart, after a first look at the resting pad. */
  const replay = (first, ...snapshots) => {
    const reader = new PadReader();
    reader.read([first], 0);
    return snapshots.map((snapshot, step) =>
      reader
        .read(snapshot ? [snapshot] : [], (step + 1) * 100)
        .map(({ action, phase }) => `${phase} ${action}`)
        .join(),
    );
  };

  test('drift does nothing, and a trembling stick presses once', () => {
    const tilts = [0.3, 0.7, 0.5, 0.65, 0.2].map((x) => pad({ axes: [x, 0] }));
    expect(replay(pad(), ...tilts)).toEqual(['', 'press right', '', '', 'release right']);
  });

  test('a held direction repeats, and a held button does not', () => {
    const held = Array(6).fill(pad({ down: [0, 13] }));
    expect(replay(pad(), ...held)).toEqual([
      'press confirm,press down',
      '',
      '',
      '',
      'repeat down',
      'repeat down',
    ]);
  });

  test('a button held from before does not count until it is pressed again', () => {
    const a = pad({ down: [0] });
    expect(replay(a, a, pad(), a)).toEqual(['', '', 'press confirm']);
  });

  test('unplugging releases, and the pad works again in another slot', () => {
    const seen = replay(pad(), pad({ down: [14] }), null, pad({ index: 0 }), pad({ index: 0, down: [1] }));
    expect(seen).toEqual(['press left', 'release left', '', 'press back']);
  });

  test('a D-pad on axes or on a hat works', () => {
    const odd = (axis, value) =>
      pad({ mapping: '', axes: Object.assign(Array(10).fill(0), { [axis]: value }) });
    expect(replay(odd(9, 3.28), odd(7, -1), odd(9, 3.28), odd(9, -3 / 7), odd(9, 0))).toEqual([
      'press up',
      'release up',
      'press right',
      'release right',
    ]);
  });
});

describe('the nearest in a direction', () => {
  const box = (x, y, width = 10, height = 10) => ({ x, y, width, height });
  const next = (direction, from, ...boxes) =>
    boxes.indexOf(nearestIn(direction, from, boxes, (rect) => rect));

  test('on a grid it is the neighbour, not the diagonal', () => {
    expect(next('right', box(10, 10), box(20, 0), box(20, 20), box(20, 10), box(30, 10))).toBe(2);
  });

  test('a wide bar below is down, not right', () => {
    expect(next('right', box(10, 10), box(0, 20, 200))).toBe(-1);
    expect(next('down', box(10, 10), box(0, 20, 200))).toBe(0);
  });
});
