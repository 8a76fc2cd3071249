import { describe, expect, test } from '@jest/globals';
import { range } from '../../core/lists.js';
import { seededRandom } from '../../core/random.js';
import { computerMove, BUDGETED_LEVELS } from '../computer.js';
import { act } from '../referee.js';
import { restoreMatch } from '../replay.js';
import { computer } from './computer.js';
import { randomFleet, squaresOf } from './fleet.js';
import { starbattle } from './index.js';

const craft = (x, y, length, horizontal = true) => ({ x, y, length, horizontal });
const FLEET = [
  craft(2, 2, 3),
  craft(0, 5, 2, false),
  craft(8, 9, 2),
  craft(0, 0, 1),
  craft(5, 5, 1),
  craft(9, 0, 1),
];
const place = (vessels) => ({ kind: 'place', vessels });
const shot = (x, y) => ({ kind: 'shoot', x, y });
const play = (...moves) => restoreMatch(starbattle, { options: { fleet: 'small' }, seed: 0, moves });
const battle = (...shots) => play(place(FLEET), place(FLEET), ...shots);
const refusal = (reason) => expect.objectContaining({ reason });

describe('deploying', () => {
  test('the classic fleet is the default', () => {
    expect(starbattle.parseOptions({})).toEqual({ fleet: 'classic' });
  });

  test('seat 0 deploys, then seat 1, and seat 0 fires first', () => {
    const events = battle(shot(4, 4)).plies.map(({ event }) => event);
    expect(events).toEqual([
      { by: 0, kind: 'deploy' },
      { by: 1, kind: 'deploy' },
      { by: 0, kind: 'fire', x: 4, y: 4, result: 'miss' },
    ]);
  });

  test.each([
    ['off-board', craft(8, 7, 3)],
    ['off-board', craft(3, 8, 3, false)],
    ['overlap', craft(4, 5, 3)],
    ['touching', craft(1, 0, 3)],
    ['touching', craft(1, 1, 3)],
    ['wrong-fleet', craft(2, 2, 4)],
  ])('%s: %j', (reason, first) => {
    expect(() => play(place([first, ...FLEET.slice(1)]))).toThrow(refusal(reason));
  });

  test('a fleet with a craft missing is refused', () => {
    expect(() => play(place(FLEET.slice(1)))).toThrow(/lengths 3, 2, 2, 1, 1, 1/);
  });

  test('each phase takes only its own kind of move', () => {
    expect(() => play(place(FLEET), shot(0, 0))).toThrow(refusal('deploy-first'));
    expect(() => battle(place(FLEET))).toThrow(refusal('deployed'));
  });

  test('random fleets are legal', () => {
    const random = seededRandom(1);
    const start = starbattle.createGame({ fleet: 'classic' }, 0);
    const states = range(50).map(() => starbattle.applyMove(start, place(randomFleet('classic', random))));
    expect(new Set(states.map(({ sectors }) => JSON.stringify(sectors[0].vessels))).size).toBe(50);
  });
});

describe('firing', () => {
  test('a hit shoots again and a miss passes the turn', () => {
    expect(battle(shot(2, 2)).state.status.turn).toBe(0);
    expect(battle(shot(2, 2), shot(2, 3)).state.status.turn).toBe(1);
  });

  test('a destroyed craft scores and leaves a debris field', () => {
    const { state, plies } = battle(shot(1, 2), shot(7, 7), shot(2, 2), shot(4, 2), shot(3, 2));
    expect(plies.slice(-2).map(({ event }) => event.result)).toEqual(['hit', 'destroyed']);
    expect(state.sectors[1].marks.slice(10, 40)).toBe('.~~~~~....' + '.o###~....' + '.~~~~~....');
    expect(starbattle.scoreOf(state)).toEqual([1, 0]);
  });

  test('a square that is known cannot be shot at', () => {
    expect(() => battle(shot(2, 2), shot(2, 2))).toThrow(refusal('already-shot'));
    expect(() => battle(shot(0, 0), shot(1, 1))).toThrow(refusal('debris'));
  });

  test('destroying the last craft wins', () => {
    const { state } = battle(...FLEET.flatMap(squaresOf).map(({ x, y }) => shot(x, y)));
    expect(state.status).toEqual({ kind: 'finished', winner: 0, reason: 'target' });
  });
});

describe('views', () => {
  const match = battle(shot(0, 0), shot(2, 2));
  const craftSeen = (state, viewer) =>
    starbattle.viewFor(state, viewer).sectors.map(({ vessels }) => vessels.length);

  test('a seat sees its own fleet, and otherwise only wrecks', () => {
    expect([0, 1, null].map((viewer) => craftSeen(match.state, viewer))).toEqual([
      [6, 1],
      [0, 6],
      [0, 1],
    ]);
  });

  test('both fleets are shown once the game is over, however it ended', () => {
    expect(craftSeen(act(match, 0, { kind: 'resign' }, 0).state, null)).toEqual([6, 6]);
  });

  test('the order in which craft were laid is not kept', () => {
    expect(play(place([...FLEET].reverse())).state).toEqual(play(place(FLEET)).state);
  });
});

describe('the computer', () => {
  const aims = (level, ...shots) => {
    const view = starbattle.viewFor(battle(...shots).state, 0);
    const moves = range(40).map((seed) => computerMove(computer, { view, level, seed, ply: 5 }));
    return [...new Set(moves.map(({ x, y }) => `${x},${y}`))].sort();
  };

  test.each(BUDGETED_LEVELS.slice(1))('%s follows two hits along their line', (level) => {
    expect(['1,2', '4,2']).toEqual(expect.arrayContaining(aims(level, shot(2, 2), shot(3, 2))));
  });

  test('easy tries every side of a hit, and now and then forgets it', () => {
    const tried = aims('easy', shot(2, 2));
    expect(tried).toEqual(expect.arrayContaining(['1,2', '2,1', '2,3', '3,2']));
    expect(tried.length).toBeGreaterThan(4);
  });
});
