import { otherSeat, type Seat } from '../../engine/turns/contract.js';
import { isOpening } from '../../engine/turns/dominoes/rules.js';
import { tileName } from '../../engine/turns/dominoes/tiles.js';
import type { DominoesEvent, HandScore } from '../../engine/turns/dominoes/types.js';
import type { Words } from '../stage/services.js';
import type { Ledger, SideDetail, Telling, Told } from '../turns/look.js';
import type { Dominoes, Frame } from './types.js';

function tellHand({ hand, winner, fish, pips, points, totals }: HandScore, t: Words): Told[] {
  const closed = { by: null, text: t('told.fish', { hand, first: pips[0], second: pips[1] }) };
  if (winner === null) return [closed, { by: null, text: t('summary.tie'), muted: true }];
  const loser = otherSeat(winner);
  return [
    fish ? closed : { by: winner, text: t('told.out', { hand }) },
    { by: loser, text: t('told.collects', { count: points, total: totals[loser] }), favours: winner },
  ];
}

export function tell(event: DominoesEvent, { t, count }: Telling<Dominoes>): Told[] {
  const { by } = event;
  if (event.kind !== 'play') return [{ by, text: t(`told.${event.kind}`, { count }), muted: true }];
  const laid = { by, text: t(`told.${event.end ?? 'lead'}`, { tile: tileName(event.tile) }) };
  return event.hand ? [laid, ...tellHand(event.hand, t)] : [laid];
}

export const folds = (previous: DominoesEvent, event: DominoesEvent): boolean =>
  previous.kind === 'draw' && event.kind === 'draw' && previous.by === event.by;

export function cue(event: DominoesEvent): string {
  if (event.kind !== 'play') return `dominoes.${event.kind}`;
  return `dominoes.${event.hand ? (event.hand.fish ? 'fish' : 'out') : 'lay'}`;
}

export function instruction({ view, legalMoves: [move] }: Frame, t: Words): string | null {
  if (!move) return null;
  if (move.kind !== 'play') return t(`instruction.${move.kind}`);
  if (isOpening(view)) return t('instruction.open', { tile: tileName(move.tile) });
  return view.line.tiles.length === 0 ? t('instruction.lead') : null;
}

export function sideDetail({ view: { totals, target } }: Frame, seat: Seat, t: Words): SideDetail {
  return { text: t('limit', { target }), meter: { value: totals[seat], max: target } };
}

/** The courtyard's score sheet: a row for each hand, and what it added to whom. */
export function ledger({ view, names }: Frame, t: Words): Ledger {
  const rows = view.history.map(({ hand, winner, fish, points, totals }) => [
    t(fish ? 'history.fish' : 'history.out', { hand }),
    ...([0, 1] as const).map((seat) => (winner === otherSeat(seat) ? `+${points} → ${totals[seat]}` : '—')),
  ]);
  return { title: t('history.title'), columns: [t('history.hand'), ...names], rows };
}
