import { otherSeat, type Finished, type Pair } from '../../engine/turns/contract.js';
import { oddsOf } from '../../engine/turns/odds.js';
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

/** A game's fair start in a word or two; `null` for an even game. */
export function oddsName(t: Kit['t'], options: object): string | null {
  const start = oddsOf(options);
  return start && t('odds.name', { odds: t(`odds.${start.odds}.choice`) });
}

/** The same in full, with who gives and who gets. */
export function oddsText(t: Kit['t'], options: object, names: Pair<string>): string | null {
  const start = oddsOf(options);
  if (!start) return null;
  const people = { helped: names[start.helped], giver: names[otherSeat(start.helped)] };
  return `${t(`odds.${start.odds}.told`, people)} ${t('odds.unrated')}`;
}

function hintText({ t }: Kit, hint: NonNullable<TableState['hint']>): string {
  if (hint === 'pending') return t('hint.pending');
  const { reason } = hint;
  return t('hint.shown', { reason: reason ? t(`hints.${reason.key}`, reason.values) : t('hint.plain') });
}

/** The one line that says how things stand and what to do. */
export function statusText(kit: Kit, state: TableState, frame: BoardFrame): string {
  const { t, look } = kit;
  const { phase, delay, mover, names, view } = state;
  const result = resultOf(state);
  if (result) return headline(kit, state, result);
  if (delay) return t(`status.${delay}`);
  if (state.hint) return hintText(kit, state.hint);
  if (phase !== 'playing') return t(`status.${phase}`);
  if (view.status.kind !== 'playing') return t('status.sending');
  const turn = view.status.turn;
  const instruction = mover === null ? look.waiting?.(frame, names[turn], t) : look.instruction?.(frame, t);
  return (
    instruction ??
    (turn === ownSeat(state) ? t('status.yourMove') : t('status.toMove', { name: names[turn] }))
  );
}
