import { expect, test } from '@jest/globals';
import { range } from '../../engine/core/lists.js';
import { seededRandom } from '../../engine/core/random.js';
import { MOST_POINTS, MOST_STROKES, parseStrokes, pointCount } from '../../engine/turns/sketch/strokes.js';
import { Drawing } from './drawing.js';
import { Easel } from './easel.js';

function trace(drawing, [first, ...rest]) {
  const wentThrough = drawing.begin(first, 0, 0) && rest.every((point) => drawing.extend(point));
  drawing.end();
  return wentThrough;
}

test('a straight way keeps its ends, a corner its point, and a line stays on the paper', () => {
  const drawing = new Drawing();
  trace(drawing, [...range(33).map((x) => ({ x, y: 0 })), ...range(300).map((y) => ({ x: 32, y }))]);
  trace(drawing, [{ x: -9, y: 16.4 }]);
  expect(drawing.strokes.map(([, , path]) => path)).toEqual(['0000200020ff', '0010']);
});

test('two minutes of circling without a pause fit within the limit', () => {
  const frames = range(120 * 60).map((frame) => (frame / 60) * Math.PI);
  const way = frames.map((angle) => ({ x: 128 + 60 * Math.cos(angle), y: 128 + 60 * Math.sin(angle) }));
  expect(trace(new Drawing(), way)).toBe(true);
});

test.each([
  ['points', 97, MOST_POINTS],
  ['strokes', 1, MOST_STROKES],
])(
  'at the limit of %s the pen stops, what is drawn is a legal move, and undo gives ink back',
  (_, length, most) => {
    const [drawing, random] = [new Drawing(), seededRandom(1)];
    const scribble = () => range(length).map(() => ({ x: random() * 255, y: random() * 255 }));
    while (trace(drawing, scribble()));
    expect([pointCount(drawing.strokes), drawing.inkLeft]).toEqual([most, 0]);
    expect(parseStrokes(drawing.strokes)).toEqual(drawing.strokes);
    drawing.undo();
    expect(drawing.begin({ x: 0, y: 0 }, 0, 0)).toBe(true);
  },
);

function easelWith({ saved = null, round = 0, lean = null } = {}) {
  const draft = { read: () => saved, write: (value) => (saved = value) };
  const services = { draft, t: String, sound() {}, announce() {}, stick: () => lean };
  const easel = new Easel(round, services, () => {});
  const send = (action, phase) => easel.control({ action, phase, code: null, ctrl: false, pad: 0 });
  const tap = (...actions) =>
    actions.forEach((action) => ['press', 'release'].map((phase) => send(action, phase)));
  easel.steer(true);
  return { easel, draft, send, tap };
}

test('the button draws while it is held, or from one tap to the next', () => {
  const { easel, send, tap } = easelWith();
  tap('confirm', 'right', 'right', 'confirm', 'down', 'next', 'aux');
  send('confirm', 'press');
  tap('down');
  send('confirm', 'release');
  tap('left');
  expect(easel.drawing.strokes).toEqual([
    [0, 0, '80808880'],
    [1, 1, '88848888'],
  ]);
});

test('a stick draws at any angle, as fast as it leans', () => {
  const { easel, tap } = easelWith({ lean: { x: 0.4, y: -0.2 } });
  tap('confirm');
  range(10).forEach(() => easel.glide(100));
  tap('confirm');
  expect(easel.drawing.strokes).toEqual([[0, 0, '8080b466']]);
});

test('a draft comes back for its own round only, and a damaged one is passed over', () => {
  const { draft, tap } = easelWith();
  tap('confirm', 'confirm');
  const opened = (saved, round) => easelWith({ saved, round }).easel.drawing.strokes;
  expect([opened(draft.read(), 0), opened(draft.read(), 1)]).toEqual([[[0, 0, '8080']], []]);
  expect(opened({ round: 0, strokes: [7] }, 0)).toEqual([]);
});
