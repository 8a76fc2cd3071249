import { at } from '../../core/lists.js';
import { moverOf } from '../contract.js';
import { crossingAt, type Crossing } from '../crossings.js';
import { chancesFrom, type Judge } from '../judge.js';
import { otherSide } from '../two-seats.js';
import { Field } from './field.js';
import type { GomokuState } from './index.js';
import { Search } from './search.js';

const LIMITS = { depth: 10, fours: 3, nodes: 20_000 };
const CHOICES = 16;
const CLEAR_LEAD = 1100;

export const judge: Judge<GomokuState, Crossing> = {
  weigh(state) {
    const seat = moverOf(state);
    const field = new Field(state);
    const [win] = field.making(seat, 'fives');
    if (win !== undefined) return { chances: 1, best: crossingAt(win, state.size) };
    const blocks = field.making(otherSide(seat), 'fives');
    const search = new Search(field, LIMITS);
    const ranked = search.rank(seat, blocks.length > 0 ? blocks : field.candidates(seat, CHOICES));
    // Whoever has the last word in a line looks the better for it, so two depths are taken together.
    const [deepest = 0, before = deepest] = search.worths.reverse();
    return {
      chances: chancesFrom((deepest + before) / 2, CLEAR_LEAD),
      best: crossingAt(at(ranked, 0), state.size),
    };
  },
};
