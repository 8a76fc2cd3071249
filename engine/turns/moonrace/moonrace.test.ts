import { describe, expect, test } from '@jest/globals';
import { range } from '../../core/lists.js';
import { seededRandom } from '../../core/random.js';
import { computerMove } from '../computer.js';
import { canOffer } from '../offers.js';
import { act, openMatch } from '../referee.js';
import { playAtRandom, playOut } from '../testing/random-play.js';
import { awards } from './awards.js';
import { computer } from './computer.js';
import { reasonFor } from './hints.js';
import { moonrace } from './index.js';
import { HANGAR as H, isOnRing, squareOf } from './track.js';

const fly = (rocket) => ({ kind: 'fly', rocket });
const table = (...rockets) => ({ ...moonrace.createGame({ players: rockets.length, rockets: 2 }), rockets });

/** A number is a roll of that much. */
const play = (state, ...moves) =>
  moves.reduce(
    (now, move) =>
      moonrace.applyMove(now, move.kind ? move : { kind: 'roll' }, { random: () => (move - 0.5) / 6 }),
    state,
  );
const refusal = (reason) => expect.objectContaining({ reason });

test('everyone begins with one rocket on their pad', () => {
  expect(moonrace.createGame({ players: 3, rockets: 4 }).rockets).toEqual(Array(3).fill([0, H, H, H]));
});

test.each([
  [2, [0, 20]],
  [3, [0, 10, 20]],
  [4, [0, 10, 20, 30]],
])('the pads of %i players are on %j', (players, pads) => {
  expect(range(players).map((seat) => squareOf(players, seat, 0))).toEqual(pads);
});

describe('a flight', () => {
  test('goes as far as the roll, over any rockets, and ends the turn', () => {
    const after = play(table([3, 4], [25, H]), 4, fly(0));
    expect([after.rockets, after.status.turn]).toEqual([
      [
        [7, 4],
        [25, H],
      ],
      1,
    ]);
  });

  test('bumps a rival back to its hangar, also across the start of the ring', () => {
    expect(play(table([3, H], [25, H]), 2, fly(0)).rockets).toEqual([
      [5, H],
      [H, H],
    ]);
    const second = { ...table([2, H], [18, H]), status: { kind: 'playing', turn: 1 } };
    expect(play(second, 4, fly(0)).rockets).toEqual([
      [H, H],
      [22, H],
    ]);
  });

  test('from the hangar stops on the pad, and bumps a rival there', () => {
    expect(play(table([9, H], [20, 3]), 6, fly(1)).rockets).toEqual([
      [9, 0],
      [H, 3],
    ]);
  });

  test('onto the landing squares meets nobody', () => {
    expect(play(table([38, 5], [21, 41]), 3, fly(0)).rockets).toEqual([
      [41, 5],
      [21, 41],
    ]);
  });

  test.each([
    ['needs-six', [5, H], 3],
    ['own-rocket', [0, H], 6],
    ['own-rocket', [8, 5], 3],
    ['own-rocket', [41, 39], 2],
    ['safe-pad', [5, 17], 3],
    ['overshoots', [5, 39], 5],
  ])('is refused with %s from %j on a %i', (reason, fleet, die) => {
    const state = play(table(fleet, [0, H]), die);
    expect(moonrace.legalMoves(state)).toEqual([fly(0)]);
    expect(() => play(state, fly(1))).toThrow(refusal(reason));
  });

  test('needs a roll, a rocket, and comes before the next roll', () => {
    const state = table([0, H], [0, H]);
    expect(() => play(state, fly(0))).toThrow(refusal('must-roll'));
    expect(() => play(state, 2, fly(3))).toThrow(refusal('no-rocket'));
    expect(() => play(state, 2, 2)).toThrow(refusal('must-fly'));
  });
});

describe('the turn', () => {
  const turnAfter = (fleet, ...moves) => play(table(fleet, [0, H]), ...moves).status.turn;

  test('stays after a six, twice at most', () => {
    const sixes = (count) => range(count).flatMap(() => [6, fly(0)]);
    expect([1, 2, 3].map((count) => turnAfter([0, H], ...sixes(count)))).toEqual([0, 0, 1]);
  });

  test('passes on a roll that cannot be used, unless that is a six', () => {
    expect([5, 6].map((die) => turnAfter([39, 43], die))).toEqual([1, 0]);
  });

  test.each([[[H, H]], [[43, H]]])('gives %j three tries for a six', (fleet) => {
    expect([[1], [1, 5], [1, 5, 2]].map((dice) => turnAfter(fleet, ...dice))).toEqual([0, 0, 1]);
    expect(turnAfter(fleet, 1, 5, 6, fly(1))).toBe(0);
  });

  test('gives one try while a landed rocket could still move up', () => {
    expect(turnAfter([41, H], 5)).toBe(1);
  });

  test('is told with each roll', () => {
    const told = (fleet, die) => {
      const before = table(fleet, [0, H]);
      return moonrace.narrate(before, { kind: 'roll' }, play(before, die));
    };
    expect([told([0, H], 3), told([H, H], 2), told([39, 43], 5)]).toEqual([
      { by: 0, kind: 'roll', die: 3, next: 'fly' },
      { by: 0, kind: 'roll', die: 2, next: 'roll' },
      { by: 0, kind: 'roll', die: 5, next: 'pass' },
    ]);
  });
});

test('the first to land every rocket wins, and the others rank by the distance left', () => {
  const end = play(table([43, 38], [40, H], [25, 26], [12, 39]), 2, fly(1));
  expect(end.status).toEqual({ kind: 'finished', winner: 0, reason: 'landed', ranks: [1, 3, 2, 2] });
  expect(moonrace.scoreOf(end)).toEqual([2, 1, 0, 0]);
});

test('no two rockets ever share a square', () => {
  for (const seed of range(6)) {
    const players = 2 + (seed % 3);
    const crowded = playAtRandom(moonrace, { players, rockets: 4 }, seed, seed).states.filter(
      ({ rockets }) => {
        const places = rockets.flatMap((fleet, seat) =>
          fleet
            .filter((step) => step !== H)
            .map((step) => (isOnRing(step) ? squareOf(players, seat, step) : `${seat}/${step}`)),
        );
        return new Set(places).size < places.length;
      },
    );
    expect(crowded).toEqual([]);
  }
});

test('a flight can be taken back until the next roll, and a roll never', () => {
  const move = (match, move) => act(match, match.state.status.turn, { kind: 'move', move }, 0);
  const rolled = move(openMatch(moonrace, {}, 1, 0), { kind: 'roll' });
  const flown = move(rolled, fly(0));
  const matches = [rolled, flown, move(flown, { kind: 'roll' })];
  expect(matches.map((match) => canOffer(match, 0, 'takeback'))).toEqual([false, true, false]);
});

describe('the computer', () => {
  const choice = (level, state, seed = 1) =>
    computer.chooseMove(state, { level, random: seededRandom(seed), budget: 0 }).rocket;

  test('bumps at Normal and Hard, and at Easy only when it must', () => {
    const state = play(table([3, 30], [25, H]), 2);
    expect(['normal', 'hard'].map((level) => choice(level, state))).toEqual([0, 0]);
    expect(range(10).map((seed) => choice('easy', state, seed))).toEqual(Array(10).fill(1));
    expect(choice('easy', play(table([3, H], [25, H]), 2))).toBe(0);
  });

  test('at Hard does not fly into the path of a rival', () => {
    const state = play(table([5, 24], [6, 41]), 4);
    const chosenBy = (level) => [...new Set(range(10).map((seed) => choice(level, state, seed)))].sort();
    expect(['normal', 'hard'].map(chosenBy)).toEqual([[0, 1], [0]]);
  });

  test('at Easy loses half its games or more to a child who taps any lit rocket', () => {
    const wins = range(200).filter((seed) => {
      const random = seededRandom(seed);
      const { states } = playOut(moonrace, { players: 2, rockets: 2 }, seed, (view, ply, seat) => {
        const moves = moonrace.legalMoves(view);
        return seat === seed % 2
          ? moves[Math.floor(random() * moves.length)]
          : computerMove(computer, { view, level: 'easy', seed, ply });
      });
      return states.at(-1).status.winner === seed % 2;
    });
    expect(wins.length).toBeGreaterThanOrEqual(100);
  });
});

test.each([
  ['only', [3, H], 2],
  ['bumps', [3, 30], 2],
  ['lands', [38, 30], 2],
  ['makesRoom', [40, 30], 2],
  ['launches', [H, 30], 6],
  ['escapes', [8, 30], 5],
  ['safe', [14, 30], 2],
  [undefined, [3, 30], 4],
])('a hint says %s of the first rocket of %j on a %i', (key, fleet, die) => {
  expect(reasonFor(play(table(fleet, [25, 41]), die), fly(0))?.key).toBe(key);
});

test('awards count the bumps given and taken', () => {
  const bump = (by) => ({ by, kind: 'fly', bumped: { seat: 1 - by, rocket: 0 } });
  const earned = (fleet, feed) =>
    awards
      .filter((award) => award.earnedBy({ state: table(fleet, [0, H]), feed, seat: 0, level: null }))
      .map(({ id }) => id);
  expect(earned([40, 41], [0, 0].map(bump))).toEqual(['mr-win', 'mr-unscathed']);
  expect(earned([40, 41], [0, 1, 0, 0].map(bump))).toEqual(['mr-win', 'mr-bumper']);
  expect(earned([0, H], [])).toEqual(['mr-win']);
});
