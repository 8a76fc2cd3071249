import { describe, expect, test } from '@jest/globals';
import { at } from '../core/lists.js';
import { checkers } from './checkers/index.js';
import { chess } from './chess/index.js';
import { dots } from './dots/index.js';
import { optionsFrom } from './form-options.js';
import { loadPart } from './games.js';
import { gomoku } from './gomoku/index.js';
import { gamesWith } from './registry.js';
import { restoreMatch } from './replay.js';
import { chancesOf, reviewMatch } from './review.js';
import { playAtRandom } from './testing/random-play.js';

const matchOf = (game, moves, changes = {}) =>
  restoreMatch(game, { options: optionsFrom(game), seed: 1, moves, ...changes });
const reviewOf = async (game, ...rest) =>
  reviewMatch(matchOf(game, ...rest), await loadPart(game.id, 'judge'));
const crossings = (text) => text.split(' ').map(([x, y]) => ({ x: Number(x), y: Number(y) }));

test.each(gamesWith('judge'))('the judge of $id names a legal move', async (game) => {
  const { states } = playAtRandom(game, optionsFrom(game), 1, 3);
  const judge = await loadPart(game.id, 'judge');
  const choices = states.filter((state) => game.legalMoves(state).length > 1);
  for (const state of [at(choices, 0), choices.at(-1)]) {
    const { chances, best } = judge.weigh(state);
    expect(game.legalMoves(state)).toContainEqual(best);
    expect(Math.abs(chances - 0.5)).toBeLessThanOrEqual(state === states[0] ? 0.1 : 0.5);
  }
});

describe('the move that lost the game is its turning point', () => {
  test("the fool's mate", async () => {
    const moves = ['f2f3', 'e7e5', 'g2g4', 'd8h4'].map((text) => ({
      from: text.slice(0, 2),
      to: text.slice(2),
    }));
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

describe('with a judge that guesses', () => {
  const { moves } = playAtRandom(checkers, optionsFrom(checkers), 1, 5);
  const asked = [];
  const guesser = {
    weigh(state) {
      const legal = checkers.legalMoves(state);
      asked.push(legal.length);
      return { chances: (asked.length * 0.37) % 1, best: at(legal, 0) };
    },
  };

  test('nobody gains by their own move, and no forced move is weighed or blamed', () => {
    const match = matchOf(checkers, moves);
    const shares = [];
    const { chances, slips } = reviewMatch(match, guesser, (share) => shares.push(share));
    for (const [ply, { event }] of match.plies.entries())
      expect(chancesOf(event.by, chances[ply + 1])).toBeLessThanOrEqual(chancesOf(event.by, chances[ply]));
    for (const { ply, better } of slips) expect(better).not.toEqual(moves[ply]);
    expect(Math.min(...asked)).toBe(2);
    expect(slips.filter(({ turning }) => turning)).toHaveLength(6);
    expect(shares).toEqual(moves.map((_, done) => (done + 1) / (moves.length + 1)));
  });

  test('a resignation does not colour the position that was given up', () => {
    const resigned = matchOf(checkers, [], { ending: { reason: 'resigned', seat: 0 } });
    const hopeful = { weigh: (state) => ({ ...guesser.weigh(state), chances: 0.7 }) };
    expect(reviewMatch(resigned, hopeful)).toEqual({ chances: [0.7], slips: [] });
  });
});
