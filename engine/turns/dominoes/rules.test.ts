import { describe, expect, test } from '@jest/globals';
import { range } from '../../core/lists.js';
import { mixSeed } from '../../core/random.js';
import { randomFor } from '../../core/seed.js';
import { playAtRandom } from '../testing/random-play.js';
import { deal as dealFrom } from './deal.js';
import { dominoes } from './index.js';
import { after as afterMove, tableWith, tiles } from './testing/tables.js';
import { inSetOrder, lowFirst, openingTile, tileIndex, TILES } from './tiles.js';

const SECRET = '000102030405060708090a0b0c0d0e0f';
const deal = (seed, hand) => dealFrom(randomFor(seed, hand), 2);
const DRAW = { kind: 'draw' };
const PASS = { kind: 'pass' };
const play = (tile, end = 'right') => ({ kind: 'play', tile: tiles(tile)[0], end });
const after = (state, ...moves) => moves.reduce(afterMove, state);
const told = (state, move) => dominoes.narrate(state, move, after(state, move));
const legal = (state) => dominoes.legalMoves(dominoes.viewFor(state, state.status.turn));
const refusal = (reason) => expect.objectContaining({ reason });

describe('the deal', () => {
  test('a 32-bit seed deals the worked example', () => {
    const { held, boneyard } = deal(4_000_000_000, 1);
    expect(held).toEqual([tiles('1:3 0:6 0:1 0:5 3:3 1:6 3:5'), tiles('2:3 3:4 4:5 4:4 4:6 1:2 2:4')]);
    expect(boneyard.slice(0, 3)).toEqual(tiles('0:3 6:6 3:6'));
    expect([1, 2].map((hand) => mixSeed(4_000_000_000, hand))).toEqual([795614641, 3322353752]);
  });

  test('every digit of a secret, and the hand number, changes the deal', () => {
    const others = range(32).map((place) => SECRET.slice(0, place) + (SECRET[place] === 'f' ? 'e' : 'f'));
    const secrets = others.map((start) => start + SECRET.slice(start.length));
    const deals = [deal(SECRET, 1), deal(SECRET, 2), ...secrets.map((secret) => deal(secret, 1))];
    expect(new Set(deals.map((dealt) => JSON.stringify(dealt))).size).toBe(34);
  });

  test('a secret gives each tile to each place about equally often', () => {
    const counts = Array(28 * 28).fill(0);
    for (const hand of range(1400)) {
      const { held, boneyard } = deal(SECRET, hand + 1);
      [...held.flat(), ...boneyard].forEach((tile, place) => counts[tileIndex(tile) * 28 + place]++);
    }
    // Chi-squared with a mean of 756 and a standard deviation of about 40.
    expect(counts.reduce((total, count) => total + (count - 50) ** 2 / 50, 0)).toBeLessThan(900);
  });
});

describe('the lead', () => {
  test.each([
    ['6:6 2:2 0:0 0:1', '2:2'],
    ['0:0 6:6', '6:6'],
    ['0:1 0:0', '0:0'],
    ['5:6 1:2 0:4', '1:2'],
    ['1:2 0:3', '0:3'],
  ])('of %s the game opens with %s', (held, opener) => {
    expect([openingTile(tiles(held))]).toEqual(tiles(opener));
  });

  test('the first lead is forced', () => {
    const state = dominoes.createGame({ target: 101 }, 4_000_000_000);
    expect(state.status.turn).toBe(0);
    expect(legal(state)).toEqual([play('3:3', 'left')]);
    expect(() => after(state, play('1:3'))).toThrow('The first hand must open with 3:3.');
    expect(() => after(state, DRAW)).toThrow(refusal('must-play'));
  });

  test.each(['left', 'right'])('a later lead is free, and lies low number first when sent %s', (end) => {
    const state = tableWith({ line: '', held: ['1:1 2:5', '0:0'] });
    expect(legal(state)).toHaveLength(2);
    expect(after(state, play('2:5', end)).line.tiles).toEqual([[2, 5]]);
    expect(told(state, play('2:5', end))).toEqual({ by: 0, kind: 'play', tile: [2, 5], end: null });
  });
});

describe('a turn', () => {
  const state = tableWith({ line: '2:4 4:5', held: ['2:5 1:2 6:6', '0:0 3:3'] });

  test('a tile that fits both ends goes on the chosen one, turned to match', () => {
    expect(legal(state)).toEqual([play('2:5', 'left'), play('2:5', 'right'), play('1:2', 'left')]);
    expect(after(state, play('2:5', 'left')).line).toEqual({ tiles: tiles('5:2 2:4 4:5'), lead: 1 });
    expect(after(state, play('2:5', 'right')).line).toEqual({ tiles: tiles('2:4 4:5 5:2'), lead: 0 });
  });

  test('each refusal names its cause', () => {
    expect(() => after(state, play('1:2', 'right'))).toThrow('1:2 does not match the 5 on the right.');
    expect(() => after(state, DRAW)).toThrow(refusal('must-play'));
    expect(() => after(state, PASS)).toThrow(refusal('must-play'));
  });

  test.each(['3:3', '5:5', '2:4'])('%s, in the other hand, boneyard or line, is refused alike', (tile) => {
    expect(() => after(state, play(tile))).toThrow(`You do not hold ${tile}.`);
  });

  test('a stuck player draws in the dealt order and keeps the turn until a tile fits', () => {
    const stuck = tableWith({ line: '2:5', held: ['6:6', '0:0'], boneyard: '1:1 3:5 2:2' });
    expect(legal(stuck)).toEqual([DRAW]);
    expect(() => after(stuck, PASS)).toThrow(refusal('must-draw'));
    expect(told(stuck, DRAW)).toEqual({ by: 0, kind: 'draw' });
    const drawn = after(stuck, DRAW, DRAW);
    expect(drawn).toMatchObject({ status: { turn: 0 }, boneyard: [[2, 2]] });
    expect(drawn.held[0]).toEqual(tiles('6:6 1:1 3:5'));
    expect(legal(drawn)).toEqual([play('3:5')]);
  });

  test('the last tile can be drawn, and then a stuck player passes', () => {
    const empty = after(tableWith({ line: '2:5', held: ['6:6', '2:2'], boneyard: '1:1' }), DRAW);
    expect(legal(empty)).toEqual([PASS]);
    expect(() => after(empty, DRAW)).toThrow(refusal('must-pass'));
    expect(after(empty, PASS).status.turn).toBe(1);
  });

  test('what a seat lacks adds up, until it keeps a tile that it drew', () => {
    const stuck = tableWith({ line: '2:5', held: ['6:6', '2:2'], boneyard: '1:1 3:5' }, { lacks: [[1], []] });
    expect(after(stuck, DRAW).lacks).toEqual([[1, 2, 5], []]);
    expect(after(stuck, DRAW, DRAW).lacks).toEqual([[2, 5], []]);
  });

  test('only the seat to move is offered moves', () => {
    for (const viewer of [1, null]) expect(dominoes.legalMoves(dominoes.viewFor(state, viewer))).toEqual([]);
  });
});

describe('the end of a hand', () => {
  const goingOut = (theirs, rest = {}) => tableWith({ line: '2:5', held: ['3:5', theirs] }, rest);
  // Laying 2:6 leaves sixes at both ends, with all seven in the line.
  const closing = (mine, theirs, rest = {}) =>
    tableWith({ line: '6:6 6:0 0:1 1:6 6:3 3:4 4:6 6:5 5:2', held: [`2:6 ${mine}`, theirs] }, rest);

  test('going out scores the other hand, and the winner leads the next deal', () => {
    const state = goingOut('6:6 0:1', { totals: [5, 10] });
    expect(told(state, play('3:5')).hand).toEqual({
      ...{ hand: 2, winner: 0, fish: false },
      ...{ pips: [0, 13], points: 13, totals: [5, 23] },
    });
    expect(after(state, play('3:5'))).toMatchObject({
      ...{ hand: 3, status: { turn: 0 }, line: { tiles: [] }, ...deal(1, 3) },
      lastLine: { tiles: tiles('2:5 5:3') },
      history: [{ shown: [[], tiles('0:1 6:6')] }],
    });
  });

  test.each([
    ['0:0', 25],
    ['0:0 0:1', 1],
    ['6:6', 12],
  ])('%s counts %i', (theirs, points) => {
    expect(told(goingOut(theirs), play('3:5')).hand.points).toBe(points);
  });

  test.each([
    ['1:1', '4:5', { winner: 0, pips: [2, 9], points: 9, totals: [0, 9] }, 0],
    ['4:5', '1:1', { winner: 1, pips: [9, 2], points: 9, totals: [9, 0] }, 1],
    ['0:0', '5:5', { winner: 1, pips: [25, 10], points: 25, totals: [25, 0] }, 1],
    ['2:2', '1:3', { winner: null, pips: [4, 4], points: 0, totals: [0, 0] }, 0],
  ])('a fish with %s against %s', (mine, theirs, score, leader) => {
    expect(told(closing(mine, theirs), play('2:6')).hand).toEqual({ hand: 2, fish: true, ...score });
    expect(after(closing(mine, theirs), play('2:6')).status.turn).toBe(leader);
  });

  test('an empty hand comes before a closed line', () => {
    expect(told(closing('', '1:1'), play('2:6')).hand).toMatchObject({ fish: false, winner: 0 });
  });

  test('the line is open while a matching tile lies in the boneyard', () => {
    const state = tableWith({ line: '6:0 0:1 1:6 6:3 3:4 4:6 6:5 5:2', held: ['2:6 1:1', '2:2'] });
    expect(legal(after(state, play('2:6')))).toEqual([DRAW]);
  });

  test.each([101, 51])('reaching %i loses the game, and one point less does not', (target) => {
    const at = (total) => after(goingOut('6:6', { target, totals: [0, total] }), play('3:5'));
    expect(at(target - 12).status).toEqual({ kind: 'finished', winner: 0, reason: 'target' });
    expect(dominoes.scoreOf(at(target - 12))).toEqual([0, target]);
    expect(at(target - 13).status.kind).toBe('playing');
  });

  test('closing the line with the heavier hand can lose the game', () => {
    expect(after(closing('4:5', '1:1', { totals: [95, 0] }), play('2:6')).status.winner).toBe(1);
  });
});

describe('input', () => {
  test('the target is 101 unless it is 51', () => {
    expect([{}, { target: 51 }].map(dominoes.parseOptions)).toEqual([{ target: 101 }, { target: 51 }]);
    expect(() => dominoes.parseOptions({ target: 100 })).toThrow('The target must be one of 101, 51.');
  });

  test('a tile may be named either way round, and a draw carries none', () => {
    expect(dominoes.parseMove(play('5:2'))).toEqual(play('2:5'));
    expect(dominoes.parseMove({ ...DRAW, tile: [1, 2] })).toEqual(DRAW);
  });

  test.each([
    [{ kind: 'knock' }, /kind of move/],
    [{ ...play('1:2'), tile: [1] }, /tile must be a list of 2/],
    [play('1:7'), /from 0 to 6/],
    [play('1:2', 'top'), /left, right/],
  ])('%j is malformed', (raw, cause) => {
    expect(() => dominoes.parseMove(raw)).toThrow(cause);
  });
});

test('in any game each tile is in one place, halves match, and what a seat is said to lack is true', () => {
  const states = range(20).flatMap((seed) => playAtRandom(dominoes, { target: 101 }, seed, seed).states);
  const broken = states.filter(({ held, boneyard, line, lacks, drawn, status }) => {
    const everywhere = inSetOrder([...held.flat(), ...boneyard, ...line.tiles.map(lowFirst)]);
    const settled = held.map((own, seat) => (drawn > 0 && seat === status.turn ? own.slice(0, -1) : own));
    return (
      everywhere.join() !== TILES.join() ||
      line.tiles.slice(1).some(([left], index) => left !== line.tiles[index][1]) ||
      settled.some((own, seat) => own.flat().some((number) => lacks[seat].includes(number)))
    );
  });
  expect(broken).toEqual([]);
});
