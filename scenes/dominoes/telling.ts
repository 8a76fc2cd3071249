import { at } from '../../engine/core/lists.js';
import type { Seat } from '../../engine/turns/contract.js';
import { isOpening } from '../../engine/turns/dominoes/rules.js';
import { penaltiesOf } from '../../engine/turns/dominoes/scoring.js';
import { tileName } from '../../engine/turns/dominoes/tiles.js';
import type { DominoesEvent, HandScore } from '../../engine/turns/dominoes/types.js';
import type { Words } from '../stage/services.js';
import type { Ledger, SideDetail, Telling, Told } from '../turns/look.js';
import { teamName, teamsAround, type Dominoes, type Frame } from './types.js';

function tellFish({ hand, pips }: HandScore, t: Words): Told {
  if (pips.length > 2) return { by: null, text: t('told.fishAmong', { hand, pips: pips.join(' · ') }) };
  return { by: null, text: t('told.fish', { hand, first: at(pips, 0), second: at(pips, 1) }) };
}

function tellHand(score: HandScore, { t, view, names }: Telling<Dominoes>): Told[] {
  const { hand, winner, fish, totals } = score;
  if (winner === null) return [tellFish(score, t), { by: null, text: t('summary.tie'), muted: true }];
  const penalties = penaltiesOf(score);
  const collected = teamsAround(view).flatMap((team): Told[] => {
    const seat = at(team, 0);
    const values = { name: teamName(names, team, t), count: at(penalties, seat), total: at(totals, seat) };
    if (values.count === 0) return [];
    return team.length > 1
      ? [{ by: null, text: t('told.pairCollects', values), favours: winner }]
      : [{ by: seat, text: t('told.collects', values), favours: winner }];
  });
  return [fish ? tellFish(score, t) : { by: winner, text: t('told.out', { hand }) }, ...collected];
}

export function tell(event: DominoesEvent, telling: Telling<Dominoes>): Told[] {
  const { t, count } = telling;
  const { by } = event;
  if (event.kind !== 'play') return [{ by, text: t(`told.${event.kind}`, { count }), muted: true }];
  const laid = { by, text: t(`told.${event.end ?? 'lead'}`, { tile: tileName(event.tile) }) };
  return event.hand ? [laid, ...tellHand(event.hand, telling)] : [laid];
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
  return { text: t('limit', { target }), meter: { value: at(totals, seat), max: target } };
}

/** The courtyard's score sheet: a row for each hand, and what it added to whom. */
export function ledger({ view, names }: Frame, t: Words): Ledger {
  const teams = teamsAround(view).sort((a, b) => Math.min(...a) - Math.min(...b));
  const rows = view.history.map((score) => {
    const added = (seat: Seat) => at(penaltiesOf(score), seat);
    return [
      t(score.fish ? 'history.fish' : 'history.out', { hand: score.hand }),
      ...teams.map(([seat = 0]) => (added(seat) > 0 ? `+${added(seat)} → ${score.totals[seat]}` : '—')),
    ];
  });
  const columns = [t('history.hand'), ...teams.map((team) => teamName(names, team, t))];
  return { title: t('history.title'), columns, rows };
}
