import { useEffect } from 'preact/hooks';
import { otherSeat } from '../../engine/turns/contract.js';
import type { OfferStep } from '../../engine/turns/referee.js';
import type { Words } from '../../scenes/stage/services.js';
import { playSound } from '../sound/sound.js';
import { ownSeat, type Table } from '../table/table.js';
import { Button, type ButtonProps } from '../ui/Button.js';
import { notifyError } from '../ui/notify.js';

/** A question between the players: a draw, a takeback, a rematch. */
export interface Proposal {
  readonly text: string;
  readonly answers: readonly ButtonProps[];
  /** It is this side's own, and waits for the other. */
  readonly own?: boolean;
}

/** The open offer at a table. One that waits for this side's answer comes before its own. */
export function openOffer(table: Table, t: Words): Proposal | undefined {
  const { offers, names } = table.state.value;
  const seat = ownSeat(table.state.value);
  if (seat === null) return undefined;
  const kinds = ['takeback', 'draw'] as const;
  const received = kinds.find((kind) => offers[kind].offeredBy === otherSeat(seat));
  const kind = received ?? kinds.find((kind) => offers[kind].offeredBy === seat);
  if (!kind) return undefined;
  const answer = (step: OfferStep): ButtonProps => ({
    label: t(step),
    look: step === 'accept' ? 'primary' : undefined,
    onClick: () => void table.negotiate(kind, step).catch(notifyError),
  });
  return received
    ? {
        text: t(`${kind}.received`, { name: names[otherSeat(seat)] }),
        answers: [answer('accept'), answer('decline')],
      }
    : { text: t(`${kind}.sent`), answers: [answer('withdraw')], own: true };
}

export function ProposalCard({ proposal: { text, answers, own } }: { proposal: Proposal }) {
  useEffect(() => {
    if (!own) playSound('table.message');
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
