import { beginnersMove } from './beginner.js';
import { at } from '../../core/lists.js';
import { pick, shuffled, type Random } from '../../core/random.js';
import type { Computer, Thinking } from '../computer.js';
import { moverOf } from '../contract.js';
import { crossingAt, crossingNearby, type Crossing } from '../crossings.js';
import { otherSide, type Side } from '../two-seats.js';
import { Field } from './field.js';
import type { GomokuState } from './index.js';
import { Search } from './search.js';

const SEARCHES = { normal: { depth: 2, fours: 0, choices: 6 }, hard: { depth: 10, fours: 3, choices: 16 } };

/** How often easy notices a four against it, and how often it thinks of defence at all. */
const EASY_BLOCKS = 0.8;
const EASY_DEFENDS = 0.45;

function easysChoice(field: Field, seat: Side, random: Random): number {
  return pick(random, field.candidates(seat, 4, random() < EASY_DEFENDS ? 1 : 0.05));
}

function choose(field: Field, seat: Side, { level, random, budget }: Thinking): number {
  const [win] = field.making(seat, 'fives');
  const [block] = field.making(otherSide(seat), 'fives');
  if (win !== undefined) return win;
  if (block !== undefined && (level !== 'easy' || random() < EASY_BLOCKS)) return block;
  if (level === 'easy') return easysChoice(field, seat, random);
  const { depth, fours, choices } = SEARCHES[level];
  // Shuffled, so that games differ where moves are equally good.
  const ranked = new Search(field, { depth, fours, nodes: budget }).rank(
    seat,
    shuffled(random, field.candidates(seat, choices)),
  );
  return at(ranked, 0);
}

export const computer: Computer<GomokuState, Crossing> = {
  version: 1,
  budgets: { easy: 1, normal: 2000, hard: 20_000 },
  chooseMove(state, thinking) {
    const middle = Math.floor(state.size / 2);
    if (!state.last) return { x: middle, y: middle };
    return crossingAt(choose(new Field(state), moverOf(state), thinking), state.size);
  },

  childsMove: crossingNearby,
  beginnersMove,
};
