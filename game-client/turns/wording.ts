import { otherSeat, type Finished } from '../../engine/turns/contract.js';
import type { BoardFrame } from '../../scenes/turns/board-scene.js';
import { ownSeat, type TableState } from '../table/table.js';
import type { Kit } from './kit.js';

export const resultOf = ({ phase, view: { status } }: TableState): Finished | null =>
  phase === 'finished' && status.kind === 'finished' ? status : null;

/** As this screen sees it: with both seats or none, a win is nobody's loss. */
export function outcomeOf(state: TableState, { winner }: Finished): 'won' | 'lost' | 'drawn' | 'decided' {
  const seat = ownSeat(state);
  if (winner === null) return 'drawn';
  return seat === null ? 'decided' : seat === winner ? 'won' : 'lost';
}

export function headline({ t }: Kit, state: TableState, result: Finished): string {
  const name = result.winner === null ? '' : state.names[result.winner];
  return t(`result.${outcomeOf(state, result)}`, { name });
}

export function finishReason({ t, look }: Kit, state: TableState, { reason, winner }: Finished): string {
  const own = look.whyEnded?.(state.view, t);
  if (own) return own;
  const loser = winner === null ? '' : state.names[otherSeat(winner)];
  return t(`reasons.${reason}${reason === 'timeout' && winner === null ? '-drawn' : ''}`, { loser });
}

/** The one line that says how things stand and what to do. */
export function statusText(kit: Kit, state: TableState, frame: BoardFrame): string {
  const { t, look } = kit;
  const { phase, delay, mover, names, view } = state;
  const result = resultOf(state);
  if (result) return headline(kit, state, result);
  if (delay) return t(`status.${delay}`);
  if (phase !== 'playing') return t(`status.${phase}`);
  if (view.status.kind !== 'playing') return t('status.sending');
  const turn = view.status.turn;
  const instruction = mover === null ? look.waiting?.(frame, names[turn], t) : look.instruction?.(frame, t);
  return (
    instruction ??
    (turn === ownSeat(state) ? t('status.yourMove') : t('status.toMove', { name: names[turn] }))
  );
}
