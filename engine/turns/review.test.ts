import { describe, expect, test } from '@jest/globals';
import { at, sum } from '../core/lists.js';
import { checkers } from './checkers/index.js';
import { chess } from './chess/index.js';
import { dots } from './dots/index.js';
import { optionsFrom } from './form-options.js';
import { loadPart } from './games.js';
import { gomoku } from './gomoku/index.js';
import { positionsOf, restoreMatch } from './replay.js';
import { EFFORTS, FULL_EFFORT, reviewMatch, reviewsOf } from './review.js';
import { playAtRandom } from './testing/random-play.js';

const matchOf = (game, moves, changes = {}) =>
  restoreMatch(game, { options: optionsFrom(game), seed: 1, moves, ...changes });
/** The quick first review: the sources run far more slowly under test than they do when built. */
const reviewOf = async (game, ...rest) =>
  reviewsOf(matchOf(game, ...rest), await loadPart(game.id, 'judge')).next().value;
const chessMoves = (text) => text.split(' ').map((word) => ({ from: word.slice(0, 2), to: word.slice(2) }));
const crossings = (text) => text.split(' ').map(([x, y]) => ({ x: Number(x), y: Number(y) }));

describe('the move that lost the game is its turning point', () => {
  test("the fool's mate", async () => {
    const moves = chessMoves('f2f3 e7e5 g2g4 d8h4');
    const { chances, slips } = await reviewOf(chess, moves);
    expect(slips.filter(({ turning }) => turning)).toMatchObject([{ ply: 2, by: 0 }]);
    expect(chances.slice(3)).toEqual([0, 0]);
  });

  test('an open three left unblocked', async () => {
    const { slips } = await reviewOf(gomoku, crossings('77 78 87 88 67 00 57 47 97'));
    const { turning, by, better } = slips.find(({ ply }) => ply === 5);
    expect({ turning, by, row: better.y }).toEqual({ turning: true, by: 1, row: 7 });
  });

  test('a dot left in a ring with one gap', async () => {
    const options = { size: 10, targetCaptures: 1 };
    const { slips, chances } = await reviewOf(dots, crossings('54 55 45 66 65 00 56'), { options });
    expect(slips.at(-1)).toMatchObject({ ply: 5, by: 1, turning: true, better: { x: 5, y: 6 } });
    expect(chances.at(-1)).toBe(1);
  });
});

test('in the Opera game, 9…b5 is faulted, and 8…c6 before it is not', async () => {
  const opening = 'e2e4 e7e5 g1f3 d7d6 d2d4 c8g4 d4e5 g4f3 d1f3 d6e5 f1c4 g8f6 f3b3 d8e7 b1c3 c7c6 c1g5 b7b5';
  const moves = chessMoves(
    `${opening} c3b5 c6b5 c4b5 b8d7 e1c1 a8d8 d1d7 d8d7 h1d1 e7e6 b5d7 f6d7 b3b8 d7b8 d1d8`,
  );
  const judge = await loadPart('chess', 'judge');
  // Only the two moves in question get their full effort.
  const sparing = {
    weigh: (state, weighing) =>
      judge.weigh(state, [15, 17].includes(state.moves.length) ? weighing : { ...weighing, effort: 0.1 }),
  };
  const marked = reviewMatch(matchOf(chess, moves), sparing).slips.map(({ ply }) => ply);
  expect(marked).toContain(17);
  expect(marked).not.toContain(15);
});

describe('with a judge that guesses', () => {
  const { moves } = playAtRandom(checkers, optionsFrom(checkers), 1, 5);
  /** Every move seems to lose `lossAt` the effort. */
  const guesser = (lossAt) => ({
    weigh(state, { effort, compare }) {
      const [best] = checkers.legalMoves(state);
      const compared = compare && { chances: 0.7 - lossAt(effort), line: [compare] };
      return { chances: 0.7, best, line: [best], depth: 1, spent: effort, compared };
    },
  });

  test('every mistake is marked, but no forced move, and a loss of 20 points scores 25', () => {
    const match = matchOf(checkers, moves);
    const { slips, accuracy } = reviewMatch(
      match,
      guesser(() => 0.2),
    );
    const free = positionsOf(match).flatMap((state, ply) =>
      checkers.legalMoves(state).length > 1 ? [ply] : [],
    );
    expect(slips.filter(({ turning }) => turning).map(({ ply }) => ply)).toEqual(free);
    expect(accuracy.map(Math.round)).toEqual([25, 25]);
  });

  test('the whole chart comes first, and a deeper look withdraws a hasty charge', () => {
    const reviews = [
      ...reviewsOf(
        matchOf(checkers, moves),
        guesser((effort) => (effort < 10 ? 0.2 : 0)),
      ),
    ];
    expect(at(reviews, 0).chances).toHaveLength(moves.length + 1);
    expect(at(reviews, 0).slips).not.toEqual([]);
    expect(reviews.at(-1)).toMatchObject({ slips: [], accuracy: [100, 100], done: 1 });
    const shares = reviews.map(({ done }) => done);
    expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
  });

  test('a forced loss is no slip in a game that was all but lost, and is a mistake in any other', () => {
    const marksAt = (chances) => {
      const weigh = (state, weighing) => ({
        ...guesser(() => 0).weigh(state, weighing),
        chances,
        compared: { chances: 0, winsIn: -20, line: [weighing.compare] },
      });
      return reviewMatch(matchOf(checkers, moves.slice(0, 1)), { weigh }).slips;
    };
    expect([marksAt(0.09), marksAt(0.11)]).toMatchObject([[], [{ turning: true, losesIn: 20 }]]);
  });

  test('a close call gets a deeper look than a plain mistake', () => {
    const slipsAt = (loss) => {
      const judge = guesser((effort) => (effort > FULL_EFFORT ? 0 : loss));
      return reviewMatch(matchOf(checkers, moves.slice(0, 1)), judge).slips.length;
    };
    expect([slipsAt(0.101), slipsAt(0.3)]).toEqual([0, 1]);
  });

  test('a game of nothing but close calls keeps to its share of work, and every move is looked at again', () => {
    const judge = guesser(() => 0.101);
    const efforts = [];
    const deepest = new Map();
    function weigh(state, weighing) {
      efforts.push(weighing.effort);
      deepest.set(state, weighing.effort);
      return judge.weigh(state, weighing);
    }
    reviewMatch(matchOf(checkers, moves), { weigh });
    expect(sum(efforts.slice(0, -1))).toBeLessThan(EFFORTS.perMove * moves.length);
    expect(sum(efforts)).toBeGreaterThanOrEqual(EFFORTS.perMove * moves.length);
    expect(Math.min(...deepest.values())).toBeGreaterThan(EFFORTS.first);
  });

  test('a resignation does not colour the position that was given up', () => {
    const resigned = matchOf(checkers, [], { ending: { reason: 'resigned', seat: 0 } });
    expect(
      reviewMatch(
        resigned,
        guesser(() => 0),
      ),
    ).toEqual({ chances: [0.7], slips: [], accuracy: [null, null], done: 1 });
  });
});
