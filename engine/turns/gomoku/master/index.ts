import { at } from '../../../core/lists.js';
import { OPEN, openCrossings, type Crossing } from '../../crossings.js';
import { Transpositions } from '../../deepening/transpositions.js';
import type { Master } from '../../master.js';
import type { GomokuState } from '../index.js';
import { crossingOf, Grid } from './grid.js';
import { Search } from './search.js';
import { think } from './think.js';
import { weights } from './weights.js';
import { worthFrom } from './worth.js';

const DEEPEST = 40;
const OPENING_STONES = 5;
const OPENING_WHIM = 25;

const table = new Transpositions(18);
const worth = worthFrom(weights);

function mostCentral(view: GomokuState): Crossing {
  const offCentre = ({ x, y }: Crossing) => Math.hypot(x - (view.size >> 1), y - (view.size >> 1));
  return at(
    openCrossings(view).sort((one, other) => offCentre(one) - offCentre(other)),
    0,
  );
}

export const master: Master<GomokuState, Crossing> = {
  chooseMove(view, { random, shouldStop }) {
    const whim = view.board.replaceAll(OPEN, '').length < OPENING_STONES ? OPENING_WHIM : 0;
    const verdict = think(new Search(new Grid(view, worth), table, shouldStop), DEEPEST, whim, random);
    return verdict ? crossingOf(verdict.move) : mostCentral(view);
  },
};
