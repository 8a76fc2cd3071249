import { at } from '../../engine/core/lists.js';
import type { Seat } from '../../engine/turns/contract.js';
import { teamAt } from '../../engine/turns/dominoes/scoring.js';
import type {
  DominoesEvent,
  DominoesMove,
  DominoesOptions,
  DominoesView,
} from '../../engine/turns/dominoes/types.js';
import { groupByTeam } from '../../engine/turns/seats.js';
import type { Words } from '../stage/services.js';
import type { BoardFrame } from '../turns/board-scene.js';
import type { Zones } from './zones.js';

export interface Dominoes {
  options: DominoesOptions;
  view: DominoesView;
  move: DominoesMove;
  event: DominoesEvent;
}

export type Frame = BoardFrame<Dominoes>;

export interface Setting {
  readonly frame: Frame;
  readonly zones: Zones;
  readonly t: Words;
}

/** The seat at the bottom of the screen. Before the deal a player is shown what an onlooker is, from their own seat. */
export const nearSeat = ({ view, seats }: Frame): Seat => view.viewer ?? seats[0] ?? 0;

/** The seats of each team, from the viewer's. */
export const teamsAround = (view: DominoesView): Seat[][] =>
  groupByTeam(
    view.totals.map((_, seat) => teamAt(view.totals.length, seat)),
    view.viewer ?? 0,
  );

export function teamName(names: readonly string[], [first = 0, second]: readonly Seat[], t: Words): string {
  return second === undefined
    ? at(names, first)
    : t('pair', { first: at(names, first), second: at(names, second) });
}
