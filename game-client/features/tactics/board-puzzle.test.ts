import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { signal } from '@preact/signals';
import { chessMoves, FOOLS_MATE } from '../../../engine/puzzles/testing/mistakes.js';
import { chess } from '../../../engine/turns/chess/index.js';
import { BoardPuzzle, REPLY_MS, TAKE_BACK_MS } from './board-puzzle.js';
import { MistakeTask } from './mistake-task.js';

beforeEach(() => void jest.useFakeTimers({ doNotFake: ['queueMicrotask'] }));
afterEach(() => void jest.useRealTimers());

const LINE = chessMoves('e7e5 g2g4 d8h4');
const [OTHER] = chessMoves('a7a6');

function begin(task) {
  const puzzle = new BoardPuzzle(task, ['White', 'Black']);
  const shown = () => [puzzle.table.steps.length, puzzle.table.state.value.mover, puzzle.verdict.value];
  const play = (move) => puzzle.table.play(move).then(() => jest.advanceTimersByTimeAsync(0));
  return { puzzle, shown, play };
}

function lineTask(done = 0) {
  const at = (length) => ({ line: LINE.slice(0, length), next: LINE[length] });
  const progress = signal(at(done));
  const attempt = (move) => {
    const { line, next } = progress.value;
    if (move.to === next.to) progress.value = at(line.length + 2);
    return move.to === next.to;
  };
  return {
    id: 'mate',
    game: chess,
    options: {},
    before: chessMoves('f2f3'),
    progress,
    attempt,
    onHint: jest.fn(),
  };
}

test('the last move is played in, a wrong one is taken back, and a right one is answered', async () => {
  const { puzzle, shown, play } = begin(lineTask());
  await jest.advanceTimersByTimeAsync(REPLY_MS);
  expect(shown()).toEqual([0, null, undefined]);
  puzzle.start();
  await jest.advanceTimersByTimeAsync(REPLY_MS);
  expect(shown()).toEqual([1, 1, undefined]);
  await play(OTHER);
  expect(shown()).toEqual([2, null, 'wrong']);
  await jest.advanceTimersByTimeAsync(TAKE_BACK_MS);
  await play(LINE[0]);
  expect(shown()).toEqual([2, null, 'right']);
  await jest.advanceTimersByTimeAsync(REPLY_MS);
  expect(shown()).toEqual([3, 1, undefined]);
  await play(LINE[2]);
  await jest.runAllTimersAsync();
  expect(shown()).toEqual([4, null, 'right']);
});

test('work that was kept is shown at once, and hints go from the piece to the move and then play it', async () => {
  const task = lineTask(2);
  const { puzzle, shown } = begin(task);
  puzzle.start();
  const hints = [1, 2].map(() => (puzzle.askHint(), puzzle.hint.value));
  puzzle.askHint();
  await jest.runAllTimersAsync();
  expect([hints, shown(), task.onHint.mock.calls.length]).toEqual([['piece', 'move'], [4, null, 'right'], 2]);
});

async function mistakeWeighedBy(isAsGood) {
  const onSolved = jest.fn();
  const begun = begin(new MistakeTask(chess, FOOLS_MATE, { isAsGood, onSolved }));
  begun.puzzle.start();
  await jest.runAllTimersAsync();
  return { ...begun, onSolved };
}

test.each([
  [true, 'right', [[true]]],
  [false, 'wrong', []],
])('another move, if as good is %s, is %s', async (isAsGood, verdict, solves) => {
  const { puzzle, play, onSolved } = await mistakeWeighedBy(async () => isAsGood);
  await play({ from: 'e2', to: 'e4' });
  expect([puzzle.verdict.value, onSolved.mock.calls]).toEqual([verdict, solves]);
});

test.each([
  ['the move of the game', FOOLS_MATE.played, 'wrong', false],
  ['a move that cannot be weighed', { from: 'e2', to: 'e4' }, 'unjudged', true],
])('%s is taken back', async (_, move, feedback, isUnaided) => {
  const { puzzle, play, onSolved } = await mistakeWeighedBy(() => Promise.reject(new Error('No worker.')));
  await play(move);
  await jest.runAllTimersAsync();
  expect(puzzle.feedback.value).toBe(feedback);
  await play(FOOLS_MATE.better);
  expect(onSolved.mock.calls).toEqual([[isUnaided]]);
});
