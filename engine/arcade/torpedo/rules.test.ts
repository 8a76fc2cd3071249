import { expect, test } from '@jest/globals';
import { torpedo } from './rules.js';
import { courseAt } from './sea.js';

const IDLE = { turn: 0, fire: false };
const FIRE = { turn: 0, fire: true };
const at = (changes) => ({
  ...torpedo.createRun('standard', 1),
  waits: { near: 99, mid: 99, far: 99 },
  ...changes,
});
const tanker = (x, sinking = null) => ({ id: 1, kind: 'tanker', x, dir: 1, speed: 2, zig: 0, sinking });
const arriving = { torpedo: { bearing: 0, run: 23 } };
const kinds = (state, input = IDLE) => torpedo.tick(state, input).cues.map(({ kind }) => kind);

test('courses round their halves upwards', () => {
  const courses = (bearing) => ['near', 'mid', 'far'].map((lane) => courseAt(bearing, lane));
  expect([courses(200), courses(-200)]).toEqual([
    [296, 322, 340],
    [-296, -321, -339],
  ]);
});

test('a hit reaches to the half-width, after the ship has moved, and passes a sinking ship', () => {
  const outcomes = [tanker(50), tanker(51), tanker(-54), tanker(0, 5)].map((ship) =>
    kinds(at({ ...arriving, ships: [ship] })),
  );
  expect(outcomes).toEqual([['hit'], ['pass'], ['hit'], ['pass']]);
});

test('the tube is not ready on the tick that its torpedo ends', () => {
  const missing = at({ torpedo: { bearing: 0, run: 55 } });
  expect(kinds(missing, FIRE)).toEqual(['miss']);
  expect(kinds(torpedo.tick(missing, FIRE).state, FIRE)).toEqual(['launch']);
});

test('a torpedo leaves on the bearing just turned to, which stops at 20°', () => {
  const launched = (bearing) => torpedo.tick(at({ bearing }), { turn: 1, fire: true }).state.torpedo;
  expect([launched(0), launched(200)]).toEqual([
    { bearing: 10, run: 0 },
    { bearing: 200, run: 0 },
  ]);
});

test('the last tick of the clock launches nothing', () => {
  expect(kinds(at({ clock: 1 }), FIRE)).toEqual(['roundOver', 'over']);
});

test('a hit after the clock has run out can earn the bonus round, which only fire begins', () => {
  const { state: waiting, cues } = torpedo.tick(
    at({ ...arriving, clock: 0, score: 1400, ships: [tanker(0)] }),
    IDLE,
  );
  expect(cues.map(({ kind }) => kind)).toEqual(['hit', 'bonus', 'roundOver']);
  expect(torpedo.tick(waiting, { turn: 1, fire: false }).state).toEqual({ ...waiting, tick: 2 });
  const second = torpedo.tick(waiting, FIRE).state;
  expect(second).toMatchObject({
    phase: 'play',
    round: 2,
    clock: 1800,
    torpedoesLeft: 10,
    torpedo: null,
    score: 1500,
  });
  expect(second.rounds.map(({ score }) => score)).toEqual([100, 0]);
  expect(kinds({ ...second, clock: 1 })).toEqual(['roundOver', 'over']);
});
