import { describe, expect, test } from '@jest/globals';
import { range } from '../../core/lists.js';
import { seededRandom, shuffled } from '../../core/random.js';
import { computerMove } from '../computer.js';
import { activeSeats } from '../contract.js';
import { playAtRandom, playOut } from '../testing/random-play.js';
import { DECK } from './cards.js';
import { computer } from './computer.js';
import { reasonFor } from './hints.js';
import { durak } from './index.js';
import { master } from './master/index.js';
import { openBout } from './rules.js';
import { Knowledge } from './search/knowledge.js';
import { packCard, packMove } from './search/packed.js';
import { after, readMove, tableOf } from './testing/tables.js';
import { PLAYER_COUNTS, VARIANTS } from './types.js';

const TABLES = PLAYER_COUNTS.flatMap((players) => VARIANTS.map((variant) => ({ players, variant })));

function worldOf(state) {
  const { known } = new Knowledge({ ...durak.viewFor(state, 0), shown: state.hands });
  known.stock = state.stock.map((card) => packCard(card, state.trump)).reverse();
  return known;
}

describe.each(TABLES)('among $players in $variant', (options) => {
  test('the search plays by the rules', () => {
    const { states, moves, movers } = playAtRandom(durak, options, 5, 5);
    const world = worldOf(states[0]);
    for (const [ply, move] of moves.entries()) {
      const [state, seat] = [states[ply], movers[ply]];
      const { plain, trumps, defender, limit, done } = worldOf(state);
      expect(world).toMatchObject({ plain, trumps, defender, limit, done });
      expect(range(options.players).filter((each) => world.isActive(each))).toEqual(
        [...activeSeats(state)].sort(),
      );
      const legal = durak.legalMoves(durak.viewFor(state, seat)).map((each) => packMove(each, state.trump));
      expect(legal).toEqual(expect.arrayContaining(world.movesOf(seat)));
      world.play(seat, packMove(move, state.trump));
    }
    expect(range(options.players).every((seat) => world.isOverFor(seat))).toBe(true);
  });

  test.each(['easy', 'normal', 'hard'])('%s plays a game to its end, in any order of seats', (level) => {
    const { states } = playOut(durak, options, 2, (view, ply) =>
      computerMove(computer, { view, level, seed: 2, ply }),
    );
    expect(states.at(-1).status.kind).toBe('finished');
  });
});

test('a guessed deal keeps what was picked up, and the turned-up trump at the bottom', () => {
  const start = tableOf(['6S 7H 8H 9H 10H JH', '7C 8C 9C 10C JC QC'], { stock: 'AS AH KS KH AD' });
  const knowledge = new Knowledge(durak.viewFor(after(start, '0 attack 6S, 1 take, 0 done'), 0));
  for (const world of range(20).map((seed) => knowledge.guess(seededRandom(seed)))) {
    expect([world.plainOf(1) & (1 << packCard('6S', 'AD')), world.countOf(1)]).toEqual([1, 7]);
    expect([world.stock.length, world.stock[0]]).toEqual([4, packCard('AD', 'AD')]);
  }
});

describe('Master, once the stock is gone', () => {
  const known = new Map();

  /** By the rules themselves: 1 if seat 0 wins, 0 for a tie and −1 if it loses. It moves first whenever it may. */
  function valueOf(state) {
    if (state.status.kind === 'finished') return [1, -1][state.status.winner] ?? 0;
    const key = JSON.stringify([state.hands.map((hand) => [...hand].sort()), { ...state.bout, number: 0 }]);
    if (known.has(key)) return known.get(key);
    const seat = Math.min(...activeSeats(state));
    const values = durak
      .legalMoves(durak.viewFor(state, seat))
      .map((move) => valueOf(durak.applyMove(state, move, { seat })));
    return known.set(key, seat === 0 ? Math.max(...values) : Math.min(...values)).get(key);
  }

  test('throws no win or tie away', () => {
    const endings = range(12).flatMap((seed) => {
      const cards = shuffled(
        seededRandom(seed),
        DECK.filter((card) => /^[6789][SHD]/.test(card)),
      );
      const start = tableOf([cards.slice(0, 3).join(' '), cards.slice(3, 5).join(' ')]);
      const led = after(start, `0 attack ${cards[0]}`);
      return [start, led, openBout(start, 1, 1)].map((state) =>
        activeSeats(state).includes(0) ? state : after(state, `1 attack ${cards[3]}`),
      );
    });
    let withChoice = 0;
    for (const state of endings) {
      const view = durak.viewFor(state, 0);
      const valueAfter = (move) => valueOf(durak.applyMove(state, move, { seat: 0 }));
      const values = durak.legalMoves(view).map(valueAfter);
      const move = master.chooseMove(view, { random: seededRandom(1), shouldStop: () => false });
      expect(valueAfter(move)).toBe(Math.max(...values));
      if (new Set(values).size > 1) withChoice++;
    }
    expect(withChoice).toBeGreaterThan(5);
  });
});

test.each([
  ['', '0 attack 6S', 'lowest'],
  ['', '0 attack 9S', 'pair'],
  ['', '0 attack QC', null],
  ['0 attack 6S', '1 defend 7S 6S', 'cheapest'],
  ['0 attack 6S', '1 defend 8D 6S', null],
  ['0 attack 6S', '0 done', 'nothingToThrow'],
  ['0 attack 9S', '0 done', 'keep'],
  ['0 attack 9S', '1 take', 'saveTrumps'],
  ['0 attack 9S, 1 take', '0 attack 9H', 'pileOn'],
  ['0 attack KD', '1 take', 'cannotBeat'],
])('after "%s", the reason for %s is %s', (moves, text, key) => {
  const start = tableOf(['6S 9S 9H QC KD', '7S 8D 10C']);
  const { seat, move } = readMove(text);
  expect(reasonFor(durak.viewFor(moves ? after(start, moves) : start, seat), move)?.key ?? null).toBe(key);
});
