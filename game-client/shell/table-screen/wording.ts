import { at } from '../../../engine/core/lists.js';
import { activeSeats, type Finished, type Seat } from '../../../engine/turns/contract.js';
import { oddsOf } from '../../../engine/turns/odds.js';
import {
  FEWEST_SEATS,
  isDraw,
  outcomeOf,
  ranksOf,
  teamsOf,
  type Outcome,
} from '../../../engine/turns/seats.js';
import { otherSide } from '../../../engine/turns/two-seats.js';
import type { BoardFrame } from '../../../scenes/turns/board-scene.js';
import { namesOf } from '../table/names.js';
import { ownSeat, type Table, type TableState } from '../table/table.js';
import { briefNames } from './brief-names.js';
import type { Kit } from './kit.js';

export const resultOf = ({ phase, view: { status } }: TableState): Finished | null =>
  phase === 'finished' && status.kind === 'finished' ? status : null;

/** As this screen sees it: with several seats or none, a win is nobody's loss. */
export function outcomeHere(state: TableState, result: Finished): Outcome | 'decided' {
  const seat = ownSeat(state);
  if (isDraw(ranksOf(result), result.reason)) return 'drawn';
  return seat === null ? 'decided' : outcomeOf(ranksOf(result), seat);
}

const rankedAt = (result: Finished, rank: number): Seat[] =>
  ranksOf(result).flatMap((each, seat) => (each === rank ? [seat] : []));

export function headline({ t }: Kit, state: TableState, result: Finished): string {
  const winners = rankedAt(result, 1);
  const outcome = outcomeHere(state, result);
  const together = winners.length > 1 && (outcome === 'lost' || outcome === 'decided');
  return t(`result.${together ? 'together' : outcome}`, { name: namesOf(briefNames(state.names), winners) });
}

/** The last of those who stayed. Of a team that resigned, only the person did. */
function losersOf({ game }: Kit, { left, computers, view }: TableState, result: Finished): Seat[] {
  // The ranks put leavers last, so they no longer tell whose penalties ended the game.
  const penalties =
    game.scoreSense === 'penalty' && result.reason !== 'resigned' && left.length > 0 && game.scoreOf(view);
  if (penalties) return penalties.flatMap((total, seat) => (total === Math.max(...penalties) ? [seat] : []));
  const last = rankedAt(result, Math.max(...ranksOf(result).filter((_, seat) => !left.includes(seat))));
  const people = last.filter((seat) => !computers.includes(seat));
  return result.reason === 'resigned' && people.length > 0 ? people : last;
}

/** All who stayed are of one team, which ranks first however the game ends. */
function opponentsHaveLeft({ game }: Kit, { options, left }: TableState): boolean {
  return new Set(teamsOf(game, options).filter((_, seat) => !left.includes(seat))).size === 1;
}

export function finishReason(kit: Kit, state: TableState, result: Finished): string {
  const { t, look } = kit;
  const { reason, winner } = result;
  if (reason === 'resigned' && opponentsHaveLeft(kit, state)) return t('leave.allGone');
  const key = `reasons.${reason}${reason === 'timeout' && winner === null ? '-drawn' : ''}`;
  const names = briefNames(state.names);
  return (
    look.whyEnded?.(state.view, t, names) ?? t(key, { loser: namesOf(names, losersOf(kit, state, result)) })
  );
}

/** At a larger table, one who resigns only leaves, for as long as another person plays on. */
export function resignQuestion(kit: Kit, table: Table) {
  const { t, game } = kit;
  const { names, seats, mover } = table.state.value;
  if (names.length > FEWEST_SEATS && table.asksConsent) {
    const text = t(game.withoutSeat ? 'leave.without' : 'leave.computer');
    return { title: t('leave.title'), text, confirm: t('leave.button') };
  }
  if (opponentsHaveLeft(kit, table.state.value))
    return { title: t('leave.title'), text: t('leave.last'), confirm: t('leave.button') };
  const text =
    seats.length === 1 || mover === null ? t('resign.text') : t('resign.shared', { name: at(names, mover) });
  return { title: t('resign.title'), text, confirm: t('resign.button') };
}

/** What is asked before a draw, by who has a say in it. */
export function drawQuestion({ t }: Kit, table: Table) {
  const { names, seats, left } = table.state.value;
  const asked = names.length > FEWEST_SEATS ? 'vote' : 'offer';
  const kind = table.asksConsent ? asked : seats.length === 1 ? 'computer' : 'shared';
  const text = t(kind === 'computer' && left.length > 0 ? 'draw.alone' : `draw.${kind}.text`);
  return { title: t(`draw.${kind}.title`), text, confirm: t(`draw.${kind}.confirm`) };
}

/** A game's fair start in a word or two; `null` for an even game. */
export function oddsName(t: Kit['t'], options: object): string | null {
  const start = oddsOf(options);
  return start && t('odds.name', { odds: t(`odds.${start.odds}.choice`) });
}

/** The same in full, with who gives and who gets. */
export function oddsText(t: Kit['t'], options: object, names: readonly string[]): string | null {
  const start = oddsOf(options);
  if (!start) return null;
  const people = { helped: at(names, start.helped), giver: at(names, otherSide(start.helped)) };
  return `${t(`odds.${start.odds}.told`, people)} ${t('odds.unrated')}`;
}

function hintText({ t }: Kit, hint: NonNullable<TableState['hint']>): string {
  if (hint === 'pending') return t('hint.pending');
  const { reason } = hint;
  return t('hint.shown', { reason: reason ? t(`hints.${reason.key}`, reason.values) : t('hint.plain') });
}

/** A device has Master's weights only after their first use, so with no network that is why a search fails. */
export const searchFailure = ({ t }: Kit, otherwise: string): string =>
  navigator.onLine ? otherwise : t('status.needsNetwork');

/** The one line that says how things stand and what to do. */
export function statusText(kit: Kit, state: TableState, frame: BoardFrame): string {
  const { t, look } = kit;
  const { phase, delay, mover, names, view } = state;
  const result = resultOf(state);
  if (result) return headline(kit, state, result);
  if (delay) return delay === 'stalled' ? searchFailure(kit, t('status.stalled')) : t(`status.${delay}`);
  if (state.hint) return hintText(kit, state.hint);
  if (phase === 'free' && view.status.kind === 'finished') return finishReason(kit, state, view.status);
  if (phase === 'free') return t('status.toMove', { name: namesOf(briefNames(names), activeSeats(view)) });
  if (phase !== 'playing') return t(`status.${phase}`);
  if (view.status.kind !== 'playing') return t('status.sending');
  const active = activeSeats(view);
  const name = namesOf(briefNames(names), mover === null ? active : [mover]);
  const instruction = mover === null ? look.waiting?.(frame, name, t) : look.instruction?.(frame, t);
  const isOwn = active.some((seat) => seat === ownSeat(state));
  return instruction ?? (isOwn ? t('status.yourMove') : t('status.toMove', { name }));
}
