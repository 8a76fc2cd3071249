import { useEffect, useState } from 'preact/hooks';
import { at, range } from '../../../engine/core/lists.js';
import type { OfferStep } from '../../../engine/turns/offers.js';
import type { Words } from '../../../scenes/stage/services.js';
import { playSound } from '../../platform/sound/sound.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { notifyError } from '../../platform/ui/notify.js';
import { namesOf } from '../table/names.js';
import { ownSeat, type Table, type TableState } from '../table/table.js';
import { briefNames } from './brief-names.js';

/** A question between the players: a draw, a takeback, a rematch. */
export interface Proposal {
  readonly text: string;
  readonly answers: readonly ButtonProps[];
  /** It is this side's own, and waits for the others. */
  readonly own?: boolean;
  /** The player has just brought it up, and needs no chime. */
  readonly isSilent?: boolean;
}

/** The open offer at a table. One that waits for this side's answer comes before its own. */
export function openOffer(table: Table, t: Words): Proposal | undefined {
  const state = table.state.value;
  const { offers, computers, left } = state;
  const names = briefNames(state.names);
  const seat = ownSeat(state);
  const open = (['takeback', 'draw'] as const).flatMap((kind) => {
    const { offeredBy, agreed = [] } = offers[kind];
    if (offeredBy === null) return [];
    const settled = [offeredBy, ...agreed, ...computers, ...left];
    return [{ kind, offeredBy, awaited: range(names.length).filter((each) => !settled.includes(each)) }];
  });
  const received = open.find(({ awaited }) => awaited.some((each) => each === seat));
  const offer = received ?? open[0];
  if (!offer || seat === null) return undefined;
  const { kind, offeredBy, awaited } = offer;
  const answer = (step: OfferStep): ButtonProps => ({
    label: t(step),
    appearance: step === 'accept' ? 'primary' : undefined,
    onClick: () => void table.negotiate(kind, step).catch(notifyError),
  });
  if (received) {
    const text = t(`${kind}.received`, { name: at(names, offeredBy) });
    return { text, answers: [answer('accept'), answer('decline')] };
  }
  const waiting = t('awaited', { name: namesOf(names, awaited) });
  if (offeredBy !== seat) return { text: waiting, answers: [answer('decline')], own: true };
  const text = names.length > 2 ? `${t(`${kind}.sent`)}. ${waiting}` : t(`${kind}.sent`);
  return { text, answers: [answer('withdraw')], own: true };
}

/** Tells everyone but the decliner that an offer came to nothing, until they put the news away. */
export function useRefusal(
  { declined, names, seats, phase, offers }: TableState,
  t: Words,
): Proposal | undefined {
  const [isDismissed, setDismissed] = useState(false);
  const isAsking = offers.draw.offeredBy !== null || offers.takeback.offeredBy !== null;
  useEffect(() => setDismissed(false), [declined?.kind, declined?.by, isAsking]);
  if (!declined || phase !== 'playing' || isDismissed || seats.includes(declined.by)) return undefined;
  return {
    text: t(`${declined.kind}.declined`, { name: at(briefNames(names), declined.by) }),
    answers: [{ label: t('noted'), onClick: () => setDismissed(true) }],
  };
}

export function ProposalCard({ proposal: { text, answers, own, isSilent } }: { proposal: Proposal }) {
  useEffect(() => {
    if (!own && !isSilent) playSound('table.message');
  }, [text]);
  return (
    <div class={own ? 'proposal own' : 'proposal'}>
      <p role="alert">{text}</p>
      <div class="button-row">
        {answers.map((answer) => (
          <Button key={answer.label} {...answer} />
        ))}
      </div>
    </div>
  );
}
