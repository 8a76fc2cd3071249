import { bestBy } from '../../core/lists.js';
import { moverOf } from '../contract.js';
import { crossingAt, crossingId, OPEN, openCrossings } from '../crossings.js';
import type { Crossing, CrossingsPosition } from '../crossings.js';
import type { Dangers } from '../learning/dangers.js';
import { otherSide } from '../two-seats.js';

/** Reads rows parted by spaces, in which a digit is an open crossing and the turn on which the learner plays there. */
export function readDiagram(diagram: string) {
  const rows = diagram.trim().split(/\s+/);
  const [size, letters] = [rows.length, rows.join('')];
  const turns = [...letters].filter((letter) => /\d/.test(letter)).sort();
  const demonstration = turns.map((turn) => crossingAt(letters.indexOf(turn), size));
  return {
    position: {
      size,
      board: letters.replace(/\d/g, OPEN),
      last: null,
      status: { kind: 'playing', turn: 0 },
    } as const,
    demonstration,
  };
}

/** For `handBack`. */
export const learnerAgain = <State extends CrossingsPosition>(state: State): State =>
  state.status.kind === 'playing' ? { ...state, status: { kind: 'playing', turn: 0 } } : state;

/** An opponent who takes what is offered and otherwise parries, so that only a real threat wins a lesson. */
export const alertOpponent =
  <State extends CrossingsPosition>(dangers: Dangers<State, Crossing>) =>
  (state: State): Crossing => {
    const chances = dangers.threatsIn({
      ...state,
      status: { kind: 'playing', turn: otherSide(moverOf(state)) },
    });
    const threats = [...chances, ...dangers.threatsIn(state)];
    const urgent = threats.find(({ kind }) => kind !== 'open-four') ?? threats[0];
    const middle = state.size >> 1;
    const open = openCrossings(state);
    return (
      open.find((crossing) => crossingId(crossing) === urgent?.route[0]) ??
      bestBy(open, ({ x, y }) => -Math.hypot(x - middle, y - middle))
    );
  };
