import { Transpositions } from '../../deepening/transpositions.js';
import type { Master } from '../../master.js';
import type { CheckersMove, CheckersState } from '../types.js';
import { Search } from './search.js';
import { think } from './think.js';
import { WEIGHTS } from './weights.js';

const DEEPEST = 60;
const AMBITION = 2;
const OPENING_PLIES = 8;
const OPENING_WHIM = 12;

const table = new Transpositions(19);

export const master: Master<CheckersState, CheckersMove> = {
  chooseMove(view, { random, shouldStop }) {
    const search = new Search(view, { weights: WEIGHTS[view.rules], table, ambition: AMBITION, shouldStop });
    const whim = view.moves.length < OPENING_PLIES ? OPENING_WHIM : 0;
    return think(view, search, { deepest: DEEPEST, whim, random }).move;
  },
};

export { judge } from './judge.js';
