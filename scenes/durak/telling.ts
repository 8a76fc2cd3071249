import { at } from '../../engine/core/lists.js';
import { cardsOn, unanswered } from '../../engine/turns/durak/bout.js';
import { rankOf, suitOf, type Card } from '../../engine/turns/durak/cards.js';
import { refusalOf } from '../../engine/turns/durak/moves.js';
import type { BoutResult, DurakEvent, DurakView } from '../../engine/turns/durak/types.js';
import type { Words } from '../stage/services.js';
import type { Telling, Told } from '../turns/look.js';
import { awaitedSeats } from './roles.js';
import { cardMoves, type Durak, type Frame } from './types.js';

/** More names than this do not fit the status line. */
const MOST_NAMED = 2;

export const cardName = (card: Card, t: Words): string =>
  t('card', { rank: t(`ranks.${rankOf(card)}`), suit: t(`ofSuits.${suitOf(card)}`) });

function tellMove(event: DurakEvent, { t, names }: Telling<Durak>): Told {
  const { by } = event;
  if (!('card' in event)) return { by, text: t(`told.${event.kind}`), muted: event.kind === 'done' };
  const values = {
    card: cardName(event.card, t),
    ...(event.kind === 'defend' && { against: cardName(event.against, t) }),
    ...(event.to !== undefined && { name: at(names, event.to) }),
  };
  return { by, text: t(`told.${event.lead ? 'lead' : event.kind}`, values) };
}

function tellResult({ defender, taken, table, out }: BoutResult, t: Words): Told[] {
  const result = taken
    ? { by: defender, text: t('told.pickedUp', { count: cardsOn(table).length }) }
    : { by: defender, text: t('told.beatenOff'), favours: defender };
  return [result, ...out.map((seat) => ({ by: seat, text: t('told.out'), favours: seat }))];
}

export const tell = (event: DurakEvent, telling: Telling<Durak>): Told[] => [
  tellMove(event, telling),
  ...(event.ended ? tellResult(event.ended, telling.t) : []),
];

export function cue({ kind, ended }: DurakEvent): string {
  if (!ended) return `durak.${kind}`;
  return `durak.${ended.out.length > 0 ? 'out' : ended.taken ? 'pickUp' : 'discard'}`;
}

export function instruction(frame: Frame, t: Words): string {
  const { bout } = frame.view;
  const name = at(frame.names, bout.defender);
  const kinds = cardMoves(frame).map(({ kind }) => kind);
  if (bout.table.length === 0) return t('instruction.lead', { name });
  if (frame.mover === bout.defender) {
    const choice = (['transfer', 'defend'] as const).find((kind) => kinds.includes(kind));
    return t(`instruction.${choice ?? 'take'}`);
  }
  if (unanswered(bout).length > 0)
    return t(kinds.length > 0 ? 'instruction.mayThrow' : 'waiting.defence', { name });
  return t(
    kinds.length === 0 ? 'instruction.done' : bout.taking ? 'instruction.pileOn' : 'instruction.throw',
    { name },
  );
}

export function waiting({ view, names }: Frame, name: string, t: Words): string {
  const { bout } = view;
  if (bout.table.length === 0) return t('waiting.lead', { name });
  if (unanswered(bout).length > 0) return t('waiting.defence', { name: at(names, bout.defender) });
  return awaitedSeats(view).length > MOST_NAMED ? t('waiting.others') : t('waiting.throw', { name });
}

/** The last rank may name neither the durak, since leavers take it, nor whoever resigned, who may have been out already. */
export function whyEnded({ status, outIn }: DurakView, t: Words, names: readonly string[]): string | null {
  if (status.kind !== 'finished') return null;
  if (status.reason === 'durak') return t('reasons.durak', { loser: at(names, outIn.indexOf(null)) });
  const isCutShort = ['resigned', 'agreed'].includes(status.reason);
  return isCutShort && outIn.some((bout) => bout !== null) ? t('reasons.cut-short') : null;
}

/** Why a card of the hand has no move, while its holder may move. */
export function whyNot(view: DurakView, card: Card, t: Words): string {
  if (view.viewer !== view.bout.defender) return t('refusals.no-such-rank');
  const refusal = refusalOf(view, { kind: 'transfer', card });
  const meantToTransfer =
    refusal === 'too-few-cards' && view.bout.table.some(({ attack }) => rankOf(attack) === rankOf(card));
  return t(`refusals.${meantToTransfer ? refusal : 'too-low'}`);
}
