import { OPEN, type Crossing } from '../../crossings.js';
import { Transpositions } from '../../deepening/transpositions.js';
import type { Master } from '../../master.js';
import type { GomokuState } from '../index.js';
import { crossingOf } from './cells.js';
import { Grid } from './grid.js';
import { Search } from './search.js';
import { mostCentral, think } from './think.js';

const DEEPEST = 60;
const OPENING_STONES = 5;
const OPENING_WHIM = 25;

const table = new Transpositions(18);

export const master: Master<GomokuState, Crossing> = {
  chooseMove(view, { random, shouldStop }) {
    const whim = view.board.replaceAll(OPEN, '').length < OPENING_STONES ? OPENING_WHIM : 0;
    const verdict = think(new Search(new Grid(view), table, shouldStop), DEEPEST, whim, random);
    return verdict ? crossingOf(verdict.move) : mostCentral(view);
  },
};

export { judge } from './judge.js';
