import { worstOf, type Dangers, type Loss } from '../learning/dangers.js';
import { otherSide } from '../two-seats.js';
import { checkers, startFrom } from './index.js';
import { jumpedBy, squareName } from './squares.js';
import { capturesIn, netOf, takenBy } from './captures.js';
import type { CheckersMove, CheckersState } from './types.js';

/** In men. */
const KING_WORTH = 2;

/** The captures by which the side to move would gain. */
const lossesTo = (state: CheckersState): Loss[] =>
  capturesIn(state)
    .map((move): Loss => ({
      cost: netOf(state, move, KING_WORTH),
      threat: {
        kind: 'capture',
        by: state.toMove,
        route: move.path.map(squareName),
        victims: jumpedBy(state, move.path).map(squareName),
      },
    }))
    .filter(({ cost }) => cost > 0);

export const dangers: Dangers<CheckersState, CheckersMove> = {
  threatsIn: ({ rules, board, toMove }) =>
    lossesTo(startFrom(rules, { board, toMove: otherSide(toMove) })).map(({ threat }) => threat),

  lossAfter: (state, move) =>
    worstOf(lossesTo(checkers.applyMove(state, move)), takenBy(state, move, KING_WORTH)),
};
