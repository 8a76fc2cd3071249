import { activeSeats, type Seat } from '../../../engine/turns/contract.js';
import { outcomeOf, ranksOf } from '../../../engine/turns/seats.js';
import type { Mood } from '../../platform/ui/Avatar.js';
import type { TableState } from '../table/table.js';

const AT_THE_END = { won: 'won', lost: 'lost', drawn: 'pleased' } as const;

/** How the computer in `seat` looks. `favoured` is the seat that has just had good news, such as a capture. */
export function moodOf(
  { view, phase, delay }: Pick<TableState, 'view' | 'phase' | 'delay'>,
  teams: readonly number[],
  seat: Seat,
  favoured: Seat | undefined,
): Mood | undefined {
  const { status } = view;
  if (status.kind === 'finished') return AT_THE_END[outcomeOf(ranksOf(status), seat, status.reason)];
  if (favoured !== undefined) return teams[favoured] === teams[seat] ? 'pleased' : 'upset';
  return phase === 'playing' && delay !== 'stalled' && activeSeats(view).includes(seat)
    ? 'thinking'
    : undefined;
}

/** In a learning game it is glad of the learner's good news, takes no joy in its own, and smiles however the game ends. */
export const gentleMoodOf: typeof moodOf = (state, teams, seat, favoured) => {
  const mood = moodOf(state, teams, seat, favoured);
  if (state.view.status.kind === 'finished' || mood === 'upset') return 'pleased';
  return moodOf(state, teams, seat, undefined);
};
