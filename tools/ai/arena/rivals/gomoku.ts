import { range } from '../../../../engine/core/lists.js';
import { shuffled, type Random } from '../../../../engine/core/random.js';
import type { Crossing } from '../../../../engine/turns/crossings.js';
import { gomoku } from '../../../../engine/turns/gomoku/index.js';
import { judge } from '../../../../engine/turns/gomoku/master/judge.js';
import type { Field, Terms } from '../player.js';

const STONES = 5;
/** They fall within this many crossings of the middle. */
const SPREAD = 3;
/** How far from even the review's judge may put the chances after an opening. */
const FAIR_WITHIN = 0.03;
const EFFORT = 10;

/** Black wins from the empty board, so stones are scattered, and scattered again until the game is level. */
function fairOpening({ options }: Terms, random: Random): readonly Crossing[] {
  const empty = gomoku.createGame(gomoku.parseOptions(options), 0);
  const lines = range(2 * SPREAD + 1).map((step) => (empty.size >> 1) - SPREAD + step);
  const middle = lines.flatMap((y) => lines.map((x) => ({ x, y })));
  for (;;) {
    const stones = shuffled(random, middle).slice(0, STONES);
    const state = stones.reduce((before, stone) => gomoku.applyMove(before, stone), empty);
    if (Math.abs(judge.weigh(state, { effort: EFFORT }).chances - 0.5) <= FAIR_WITHIN) return stones;
  }
}

export const gomokuField: Field = {
  rivals: {},
  opening: (_pair, terms, random) => fairOpening(terms, random),
};
