import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { course } from '../../../engine/turns/chess/course/index.js';
import { movesOf } from '../../../engine/turns/chess/course/positions.js';
import { chess } from '../../../engine/turns/chess/index.js';
import { LessonRunner } from '../../../engine/turns/lessons/runner.js';
import { courseLook } from '../../../scenes/chess/course.js';
import { LessonPlay } from './lesson-play.js';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

function opened(id) {
  const lesson = course.lessonsFor({}).find((each) => each.id === id);
  const [wins, modes, pressed] = [[], [], []];
  const play = new LessonPlay(new LessonRunner(chess, course, lesson), courseLook, (stars) =>
    wins.push(stars),
  );
  play.open();
  play.mode.subscribe((mode) => modes.push(mode));
  play.hand.subscribe((hand) => hand?.isPressing && pressed.push(hand.target));
  const playLine = async (line) => {
    for (const move of movesOf(line)) {
      await jest.runAllTimersAsync();
      play.play(move);
    }
    await jest.runAllTimersAsync();
  };
  return { play, wins, modes, pressed, playLine };
}

test('the demonstration wins nothing, and leaves the board as it began', async () => {
  const { play, wins, modes, pressed } = opened('rook');
  await jest.runAllTimersAsync();
  expect([pressed, modes, wins]).toEqual([['c2', 'c6', 'c6', 'g6'], ['watching', 'playing'], []]);
  expect(play.attempt.value.starsLeft).toEqual(['c6', 'g6']);
  expect(play.firstPresses).toEqual(['c2', 'c6']);
});

test('a move made during the demonstration only ends it', async () => {
  const { play, pressed } = opened('rook');
  expect(() => play.play({ from: 'c2', to: 'c6' })).toThrow('not waiting');
  await jest.runAllTimersAsync();
  expect([play.mode.value, play.attempt.value.moves, pressed]).toEqual(['playing', [], []]);
});

test.each([
  ['c2c6 c6g6', 3],
  ['c2c3 c3c4 c4c6 c6g6', 2],
  ['c2c3 c3c4 c4c5 c5c6 c6g6', 1],
])('%s earns %i stars', async (line, stars) => {
  const { wins, playLine } = opened('rook');
  await playLine(line);
  expect(wins).toEqual([stars]);
});

test('the second miss brings the demonstration, and a fresh try can still earn every star', async () => {
  const { play, wins, modes, playLine } = opened('mate-knight');
  await playLine('g5e4 g5e4 g5f7');
  expect(modes).toEqual(['playing', 'missed', 'playing', 'missed', 'watching', 'playing', 'won']);
  play.tryAgain();
  await playLine('g5f7');
  expect(wins).toEqual([2, 3]);
});

test('a board that holds the table delays a reply, but not for ever', async () => {
  const { play } = opened('en-passant');
  play.hold(true);
  play.skip();
  await jest.advanceTimersByTimeAsync(2000);
  expect(play.attempt.value.feed).toHaveLength(0);
  await jest.runAllTimersAsync();
  expect(play.attempt.value.feed).toHaveLength(1);
});
