import { describe, expect, test } from '@jest/globals';
import { activeSeats } from '../contract.js';
import { act, isStale, openMatch } from '../referee.js';
import { playAtRandom } from '../testing/random-play.js';
import { awards } from './awards.js';
import { cardsOn } from './bout.js';
import { DECK, firstAttacker } from './cards.js';
import { durak } from './index.js';
import { after, readMove, tableOf } from './testing/tables.js';
import { PLAYER_COUNTS, VARIANTS } from './types.js';

const refusal = (reason) => expect.objectContaining({ reason });
const handsOf = ({ hands }) => hands.map((hand) => hand.join(' '));
const matchAfter = (state, moves) =>
  moves
    .split(', ')
    .map(readMove)
    .reduce((match, { seat, move }) => act(match, seat, { kind: 'move', move }, 0), {
      ...openMatch(durak, { players: state.hands.length }, 0, 0),
      state,
    });

describe('the deal', () => {
  test.each([2, 3, 4, 5])('for %i puts the turned-up trump under the stock', (players) => {
    const { hands, stock, trump } = durak.createGame({ players, variant: 'throw-in' }, 1);
    expect(hands.map((hand) => hand.length)).toEqual(Array(players).fill(6));
    expect([stock.length, stock.at(-1)]).toEqual([36 - 6 * players, trump]);
  });

  test('for six shows the last card, which stays with its holder', () => {
    const { hands, stock, trump, shown } = durak.createGame({ players: 6, variant: 'throw-in' }, 1);
    expect([stock, hands[5][5], shown]).toEqual([[], trump, [[], [], [], [], [], [trump]]]);
  });

  test('the lowest trump attacks, or else seat 0', () => {
    const hands = [['AD', '6S'], ['10D'], ['9D', 'KD']];
    expect(['D', 'S', 'H'].map((trumps) => firstAttacker(hands, trumps))).toEqual([2, 0, 0]);
  });
});

describe('a bout', () => {
  const table = tableOf(['7S 7H 9C KS', '9S 6S 6D AH', '7C 9H', 'QC']);
  const led = after(table, '0 attack 7S');

  test('opens to everyone with its first card, whatever they hold', () => {
    expect([table, led].map(activeSeats)).toEqual([[0], [1, 0, 2, 3]]);
    expect(durak.legalMoves(durak.viewFor(led, 3))).toEqual([{ kind: 'done' }]);
  });

  test.each([
    ['0 attack 7C', 'not-held'],
    ['0 attack KS', 'no-such-rank'],
    ['0 take', 'not-defending'],
    ['1 done', 'must-defend'],
    ['1 defend 6S 7S', 'too-low'],
    ['1 defend AH 7S', 'too-low'],
    ['1 defend AH 7H', 'no-such-attack'],
    ['1 transfer 9S', 'no-transfers'],
    ['2 done, 2 attack 7C', 'not-your-turn'],
  ])('refuses %s as %s', (moves, reason) => {
    expect(() => after(led, moves)).toThrow(refusal(reason));
  });

  test('cannot be passed up', () => {
    expect(() => after(table, '0 done')).toThrow(refusal('must-lead'));
  });

  test('asks everyone again after a new rank, and only then', () => {
    const passed = after(led, '2 done, 3 done, 1 defend 9S 7S');
    expect(activeSeats(passed)).toEqual([0, 2, 3]);
    expect(activeSeats(after(passed, '3 done, 2 attack 9H'))).toEqual([1, 0, 2]);
  });

  test('that is beaten off is discarded, and the defender attacks', () => {
    const { bout, discards } = after(led, '1 defend 6D 7S, 3 done, 0 done, 2 done');
    expect([bout.attacker, bout.defender, discards.slice(-2)]).toEqual([1, 2, ['7S', '6D']]);
  });

  test('that is taken may grow first, and the defender is skipped', () => {
    const { bout, shown } = after(led, '1 take, 2 attack 7C, 0 done, 2 done, 3 done');
    expect([bout.attacker, bout.defender, shown[1]]).toEqual([2, 3, ['7S', '7C']]);
  });

  test.each([
    ['five until the first discard', '8S 8H 8C 9S 9H 9C 10S', true, 5],
    ['six after it', '8S 8H 8C 9S 9H 9C 10S', false, 6],
    ['what the defender held', '8S 8H', false, 2],
  ])('is limited to %s', (_, held, isFirstBout, limit) => {
    expect(tableOf(['6S', held], { isFirstBout }).bout.limit).toBe(limit);
  });

  test('ends unasked at its limit', () => {
    const full = after(tableOf(['6S 6H 6C', '8S 8H', 'AS']), '0 attack 6S, 0 attack 6H');
    expect(activeSeats(full)).toEqual([1]);
    expect(after(full, '1 take').bout.number).toBe(2);
  });

  test('is followed by a draw: the first attacker, the others, and the defender last', () => {
    const start = tableOf(['6S 7H 8H 9H 10H JH', '7S 8S 9S 10S JS QS', '6C 7C 8C 9C 10C'], {
      stock: 'AS AH AD',
    });
    const { hands, shown } = after(start, '0 attack 6S, 1 defend 7S 6S, 0 done, 2 done');
    expect(hands.map((hand) => hand.at(-1))).toEqual(['AS', 'AD', 'AH']);
    expect(shown).toEqual([[], ['AD'], []]);
  });
});

describe('a transfer', () => {
  const ledAt = (third) =>
    after(tableOf(['7S 7H AS', '7C 9S 8C', third], { variant: 'transfer' }), '0 attack 7S');

  test('turns the attack on the next player, whose hand sets the limit', () => {
    const passed = after(ledAt('KS KC'), '2 done, 1 transfer 7C');
    expect([passed.bout, activeSeats(passed)]).toMatchObject([{ attacker: 1, defender: 2, limit: 2 }, [2]]);
  });

  test.each([
    ['KS', '1 transfer 7C', 'too-few-cards'],
    ['KS KC KH', '1 transfer 8C', 'no-such-rank'],
    ['KS KC KH', '0 attack 7H, 1 defend 9S 7S, 1 transfer 7C', 'already-beaten'],
  ])('to a hand of %s by %s is refused as %s', (third, moves, reason) => {
    expect(() => after(ledAt(third), moves)).toThrow(refusal(reason));
  });

  test('passes over a player who has just gone out', () => {
    const start = tableOf(['7S AS AH AC', '7C 9S', '7D'], { variant: 'transfer' });
    expect(after(start, '0 attack 7S, 2 attack 7D, 1 transfer 7C').bout.defender).toBe(0);
  });
});

describe('the end', () => {
  test('leaves the last holder the durak, and ties those who went out together', () => {
    const start = tableOf(['6S', '7S 8H 9H', '6C', 'AH']);
    const two = after(start, '0 attack 6S, 2 attack 6C, 1 take, 3 done');
    expect([two.bout.attacker, two.bout.defender]).toEqual([3, 1]);
    const end = after(two, '3 attack AH, 1 take');
    expect(end.status).toEqual({ kind: 'finished', winner: 0, reason: 'durak', ranks: [1, 3, 1, 2] });
  });

  test('has no durak if the last card is beaten by the last card', () => {
    const end = after(tableOf(['6S', '7S']), '0 attack 6S, 1 defend 7S 6S');
    expect([handsOf(end), end.status]).toEqual([
      ['', ''],
      { kind: 'finished', winner: null, reason: 'no-durak' },
    ]);
  });
});

test.each([
  ['2 attack 7C', '0 attack 7H', false],
  ['2 attack 7C', '1 defend 9S 7S', false],
  ['2 attack 7C', '0 done', false],
  ['1 take', '0 done', false],
  ['1 defend 9S 7S', '0 attack 7H', false],
  ['1 defend 9S 7S', '0 done', true],
  ['1 transfer 7D', '0 attack 7H', true],
])('once another has played %s, is %s stale? %s', (first, second, expected) => {
  const start = tableOf(['7S 7H', '9S 7D AH', '7C 9H KH KC'], { variant: 'transfer' });
  const { seat, move } = readMove(second);
  expect(isStale(matchAfter(start, `0 attack 7S, ${first}`), seat, move, 1)).toBe(expected);
});

test('a late throw-in does not become the lead of the next bout', () => {
  const match = matchAfter(tableOf(['7S AS', '6H', '7C 9H']), '0 attack 7S, 1 take');
  expect([activeSeats(match.state), isStale(match, 2, readMove('2 attack 7C').move, 1)]).toEqual([[2], true]);
});

test.each(PLAYER_COUNTS.flatMap((players) => VARIANTS.map((variant) => ({ players, variant }))))(
  'among $players in $variant no card is lost, and what is shown is held',
  (options) => {
    for (const { hands, stock, discards, bout, shown } of playAtRandom(durak, options, 3, 3).states.slice(
      0,
      -1,
    )) {
      expect([...hands.flat(), ...stock, ...discards, ...cardsOn(bout.table)].sort()).toEqual(
        [...DECK].sort(),
      );
      expect(shown.every((cards, seat) => cards.every((card) => hands[seat].includes(card)))).toBe(true);
    }
  },
);

describe('a player who is out', () => {
  const resign = (match, seat, endsGame) => act(match, seat, { kind: 'resign', endsGame }, 0);
  const play = (match, moves) =>
    moves
      .split(', ')
      .map(readMove)
      .reduce((before, { seat, move }) => act(before, seat, { kind: 'move', move }, 0), match);
  const firstOut = matchAfter(tableOf(['6S', '7S 8H', '6H 9C']), '0 attack 6S, 1 defend 7S 6S, 2 done');
  const LAST_BOUT = '1 attack 8H, 2 take';

  test('keeps the place on leaving, unlike one for whom a computer goes out', () => {
    expect(play(resign(firstOut, 0), LAST_BOUT).state.status.ranks).toEqual([1, 2, 3]);
    expect(play(resign(firstOut, 1), LAST_BOUT).state.status.ranks).toEqual([1, 3, 2]);
  });

  test('keeps it when anyone ends the game', () => {
    expect([0, 1].map((seat) => resign(firstOut, seat, true).state.status.ranks)).toEqual([
      [1, 2, 2],
      [1, 3, 2],
    ]);
  });
});

describe('awards', () => {
  function earned(hands, moves, seat) {
    const { state, plies } = matchAfter(tableOf(hands), moves);
    const victory = { state, feed: plies.map(({ event }) => event), seat, level: null };
    return awards.filter((award) => award.earnedBy(victory)).map(({ id }) => id);
  }

  test('epaulettes are two sixes', () => {
    const ending = (rank) =>
      earned([`${rank}S ${rank}H`, 'AC KC'], `0 attack ${rank}S, 0 attack ${rank}H, 1 take`, 0);
    expect(['6', '7'].map(ending)).toEqual([['dk-win', 'dk-epaulettes'], ['dk-win']]);
  });

  test('a heat shield is six cards beaten off', () => {
    const pairs = ['6S 7S', '6H 7H', '6C 8C', '8S 9S', '8H 9H', '9C 10C'].map((pair) => pair.split(' '));
    const hands = [
      `${pairs.map(([attack]) => attack).join(' ')} AS`,
      pairs.map(([, card]) => card).join(' '),
    ];
    const moves = pairs.map(([attack, card]) => `0 attack ${attack}, 1 defend ${card} ${attack}`);
    expect([5, 6].map((count) => earned(hands, moves.slice(0, count).join(', '), 1))).toEqual([
      ['dk-win'],
      ['dk-win', 'dk-wall'],
    ]);
  });
});
