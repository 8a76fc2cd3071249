import { describe, expect, test } from '@jest/globals';
import { at } from '../core/lists.js';
import { chess } from './chess/index.js';
import { optionsFrom } from './form-options.js';
import { loadPart } from './games.js';
import { gamesWith } from './registry.js';
import { foresee } from './step.js';
import { playAtRandom } from './testing/random-play.js';

const effort = 2;

describe.each(gamesWith('judge'))('the judge of $id', (game) => {
  const { states } = playAtRandom(game, optionsFrom(game), 1, 3);
  const choices = states.filter((state) => game.legalMoves(state).length > 1);
  const early = at(choices, 4);
  const weigh = async (state, weighing) =>
    (await loadPart(game.id, 'judge')).weigh(state, { effort, ...weighing });

  test('gives lines that can be played, and the same each time', async () => {
    for (const state of [at(choices, 0), early, choices.at(-1)]) {
      const compare = game.legalMoves(state).at(-1);
      const judgement = await weigh(state, { compare });
      const { best, line, chances, compared } = judgement;
      expect([line[0], compared.line[0]]).toEqual([best, compare]);
      expect(compared.chances).toBeLessThanOrEqual(chances);
      for (const moves of [line, compared.line])
        moves.reduce((before, move) => foresee(game, before, before.status.turn, move).state, state);
      expect(await weigh(state, { compare })).toEqual(judgement);
    }
  });

  test('keeps to the moves that it is allowed', async () => {
    const { best } = await weigh(early);
    const { best: second } = await weigh(early, { without: [best] });
    expect(second).not.toEqual(best);
    expect(await weigh(early, { among: [second] })).toMatchObject({ best: second });
    await expect(weigh(early, { among: [best], without: [best] })).rejects.toThrow('No move is left');
  });

  test('tells how far it has got, and stops when asked', async () => {
    const told = [];
    const onDepth = (judgement) => told.push(judgement);
    const last = await weigh(early, { effort: 1e6, onDepth, shouldStop: () => told.length >= 2 });
    expect(told.length).toBeGreaterThanOrEqual(2);
    expect(last).toEqual(told.at(-1));
  });
});

test('a forced mate is counted in plies, for either side', async () => {
  const judge = await loadPart('chess', 'judge');
  const play = (state, [from, to]) => chess.applyMove(state, { from, to });
  const before = [
    ['f2', 'f3'],
    ['e7', 'e5'],
  ].reduce(play, chess.createGame(optionsFrom(chess), 0));
  const { compared } = judge.weigh(before, { effort, compare: { from: 'g2', to: 'g4' } });
  expect(compared).toMatchObject({ chances: 0, winsIn: -2 });
  expect(judge.weigh(play(before, ['g2', 'g4']), { effort })).toMatchObject({ chances: 1, winsIn: 1 });
  expect(() => judge.weigh(before, { effort, among: [{ from: 'a1', to: 'a8' }] })).toThrow('not legal');
});
