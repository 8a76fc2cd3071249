import { expect, test } from '@jest/globals';
import { range } from '../../../core/lists.js';
import { seededRandom } from '../../../core/random.js';
import { moverOf } from '../../contract.js';
import { otherSide } from '../../two-seats.js';
import { moversView, playAtRandom } from '../../testing/random-play.js';
import { dominoes } from '../index.js';
import { openEnds } from '../line.js';
import { after as afterMove, tableWith, tiles } from '../testing/tables.js';
import { setOf, unseenIn, sizeOf, suitsOf } from '../tile-sets.js';
import { tileIndex } from '../tiles.js';
import { Belief } from './belief.js';
import { BEYOND_ANY_RESULT, EndingSolver } from './ending.js';
import { evidenceIn, packedOn } from './evidence.js';
import { WEIGHT_COUNT } from './features.js';
import { master } from './index.js';
import { World } from './playout.js';
import { NO_END } from './plays.js';
import { learnedPolicy } from './policy.js';
import { Race } from './race.js';
import { stakesIn } from './stakes.js';
import { PLAY_WEIGHTS } from './weights.js';

const viewOf = (state) => moversView(dominoes, state);
const movesIn = (state) => dominoes.legalMoves(viewOf(state));
const play = (text, end) => ({ kind: 'play', tile: tiles(text)[0], end });
const DRAW = { kind: 'draw' };
const STATES = range(6).flatMap((seed) =>
  playAtRandom(dominoes, { target: 101 }, seed, seed).states.slice(0, -1),
);

function choose(state, looks = 6) {
  return master.chooseMove(viewOf(state), { random: seededRandom(1), shouldStop: () => looks-- <= 0 });
}

function guessesAt(state, rounds) {
  const belief = new Belief(evidenceIn(viewOf(state)), learnedPolicy(), seededRandom(1));
  return range(rounds).flatMap(() => {
    const hands = new Int32Array(128);
    expect(belief.guess(hands)).toBe(true);
    return [...hands];
  });
}

const shareWith = (hands, text) => hands.filter((hand) => hand & setOf(tiles(text))).length / hands.length;

/** How the hand that `before` was in has ended for its mover, or `null` if it goes on. */
function resultAfter(before, after) {
  const score = after.history[before.history.length];
  if (!score) return null;
  return ((score.winner ?? moverOf(after)) === moverOf(before) ? 1 : -1) * (score.points + 1);
}

/** Minimax by the rules themselves. */
function resultOfMove(state, move) {
  const after = afterMove(state, move);
  return resultAfter(state, after) ?? -Math.max(...movesIn(after).map((reply) => resultOfMove(after, reply)));
}

test('the shipped weights fill the tables of features', () =>
  expect(PLAY_WEIGHTS).toHaveLength(WEIGHT_COUNT));

test('with no boneyard it finds the best result that the rules allow', () => {
  const endings = STATES.filter(
    (state) => state.boneyard.length === 0 && state.held.flat().length <= 11 && movesIn(state).length > 1,
  );
  expect(endings.length).toBeGreaterThan(20);
  for (const state of endings) {
    const best = Math.max(...movesIn(state).map((move) => resultOfMove(state, move)));
    const { left, right } = openEnds(state.line);
    const hands = [moverOf(state), otherSide(moverOf(state))].map((seat) => setOf(state.held[seat]));
    const solver = new EndingSolver(() => false);
    expect(solver.solve(...hands, left, right, -BEYOND_ANY_RESULT, BEYOND_ANY_RESULT)).toBe(best);
    expect(resultOfMove(state, choose(state))).toBe(best);
  }
});

test('a playout ends as the rules do, and shows each side only what its view holds', () => {
  const policy = learnedPolicy();
  function byPolicy(state) {
    const view = viewOf(state);
    const [moves, other] = [movesIn(state), otherSide(moverOf(state))];
    if (moves.length === 1) return moves[0];
    const { left, right } = openEnds(view.line) ?? { left: NO_END, right: NO_END };
    const count = policy.list(setOf(view.tiles), left, right);
    policy.judge(count, unseenIn(view), unseenIn(view) & ~suitsOf(view.lacks[other]), view.heldCounts[other]);
    const chosen = policy.choose(count);
    return moves.find((move) => packedOn(view.line, move) === chosen);
  }
  // A playout may swap the ends, so ties must not go by the order of the list.
  policy.choose = (count) => {
    const top = Math.max(...policy.worths.subarray(0, count));
    return Math.min(...policy.plays.subarray(0, count).filter((_, place) => policy.worths[place] === top));
  };

  for (const start of STATES.filter((state, index) => index % 3 === 0 && movesIn(state)[0].kind === 'play')) {
    const [me, other] = [moverOf(start), otherSide(moverOf(start))];
    const world = Object.assign(new World(), {
      mine: setOf(start.held[me]),
      notMine: suitsOf(start.lacks[me]),
      notTheirs: suitsOf(start.lacks[other]),
    });
    // A shuffle that always draws the highest place leaves the boneyard in the set's order.
    world.deal(setOf(start.held[other]), unseenIn(viewOf(start)), () => 0.999);
    const boneyard = start.boneyard.toSorted((first, second) => tileIndex(first) - tileIndex(second));
    const [first] = movesIn(start);
    let state = afterMove({ ...start, boneyard }, first);
    while (resultAfter(start, state) === null) state = afterMove(state, byPolicy(state));
    expect(world.playOut(packedOn(start.line, first), policy)).toBe(resultAfter(start, state));
  }
});

test('guesses are hands that the other player could hold, and the true one is among them when few are left', () => {
  for (const state of STATES.filter((_, index) => index % 8 === 0)) {
    const other = otherSide(moverOf(state));
    const possible = unseenIn(viewOf(state)) & ~suitsOf(state.lacks[other]);
    const hands = guessesAt(state, 1);
    const impossible = hands.filter((hand) => hand & ~possible || sizeOf(hand) !== state.held[other].length);
    expect(impossible).toEqual([]);
    if (state.boneyard.length <= 1) expect(hands).toContain(setOf(state.held[other]));
  }
});

test('it remembers that the older tiles lack a number, after a drawn tile has been kept', () => {
  const start = tableWith(
    { line: '6:6', held: ['1:6 3:4', '0:0 0:3 4:5'] },
    { status: { kind: 'playing', turn: 1 } },
  );
  const first = tiles('2:6 5:5 1:4');
  const boneyard = [...first, ...start.boneyard.filter((tile) => !(setOf(first) & setOf([tile])))];
  const moves = [DRAW, play('2:6', 'left'), play('1:6', 'right'), DRAW, DRAW, play('1:4', 'right')];
  const state = moves.reduce(afterMove, { ...start, boneyard });
  expect(state.lacks[1]).toEqual([1, 2]);
  const sixes = guessesAt(state, 3).map((hand) => sizeOf(hand & suitsOf([6])));
  expect(Math.max(...sixes)).toBe(1);
});

test('the first lead rules out the tiles that would have opened before it', () => {
  const start = tableWith({ line: '', held: ['3:3 0:1 0:3', '3:5 4:4 6:6'] }, { hand: 1 });
  const hands = guessesAt([play('3:3', 'left'), play('3:5', 'left')].reduce(afterMove, start), 3);
  expect(shareWith(hands, '1:1 2:2')).toBe(0);
  expect(shareWith(hands, '4:4')).toBeGreaterThan(0);
});

test('a player who passed over the chance to lay a double probably does not hold it', () => {
  const start = tableWith({ line: '', held: ['5:6 0:1 0:2 0:3 1:2', '4:6 1:3 2:3 2:4 3:4'] });
  const hands = guessesAt([play('5:6', 'left'), play('4:6', 'right')].reduce(afterMove, start), 12);
  expect(shareWith(hands, '6:6')).toBeLessThan(shareWith(hands, '3:3') / 2);
});

test('it closes the line with a light hand, and keeps it open with a heavy one', () => {
  const line = '6:6 6:0 0:1 1:6 6:3 3:4 4:6 6:5 5:2';
  expect(choose(tableWith({ line, held: ['2:6 1:1', '5:5 4:4 3:3 4:5 3:5'] })).end).toBe('right');
  expect(choose(tableWith({ line, held: ['2:6 2:4 4:5 5:5', '1:1 0:3'] })).end).toBe('left');
});

test('points beyond the target hardly count, and the point that reaches it counts most', () => {
  const worthOf = stakesIn(viewOf(tableWith({ line: '', held: ['1:1', '2:2'] }, { totals: [95, 90] })));
  const taking = (points) => worthOf(-points - 1);
  expect(taking(5) - taking(6)).toBeGreaterThan(10 * (taking(4) - taking(5)));
  expect(taking(5) - taking(6)).toBeGreaterThan(10 * (taking(6) - taking(40)));
  expect(worthOf(12) - worthOf(11)).toBeGreaterThan(10 * (worthOf(40) - worthOf(12)));
});

test('a race drops the play that is clearly behind, and keeps the one in doubt', () => {
  const race = new Race(3);
  for (const trial of range(100)) {
    const luck = trial % 2 ? 20 : -20;
    race.worths.set([luck - 1, luck, -luck - 1]);
    race.record();
  }
  race.thin();
  expect([race.leader, race.running]).toEqual([1, [1, 2]]);
});
