import { navigate } from 'wouter-preact/use-browser-location';
import flight from '../../assets/art/shell/flight.svg';
import drifting from '../../assets/art/shell/drifting.svg';
import { otherSeat, type Finished } from '../../engine/turns/contract.js';
import { LOBBY } from '../app/routes.js';
import { ownSeat, type TableState } from '../table/table.js';
import { Button, type ButtonProps } from '../ui/Button.js';
import { Dialog } from '../ui/Dialog.js';
import type { Kit } from './kit.js';
import { ProposalCard, type Proposal } from './ProposalCard.js';
import { finishReason, headline, outcomeOf } from './wording.js';

interface ResultDialogProps {
  readonly kit: Kit;
  readonly state: TableState;
  readonly result: Finished;
  readonly afterwards: readonly ButtonProps[];
  readonly proposal: Proposal | undefined;
  readonly onClose: () => void;
}

export function ResultDialog({ kit, state, result, afterwards, proposal, onClose }: ResultDialogProps) {
  const { t, game, look } = kit;
  const score = game.scoreOf(state.view);
  const near = ownSeat(state) ?? 0;
  const isVictory = ['won', 'decided'].includes(outcomeOf(state, result));
  const choose = (button: ButtonProps) => () => {
    onClose();
    button.onClick?.();
  };
  const footer = (
    <>
      <Button label={t('allGames')} onClick={() => navigate(LOBBY)} />
      {[...afterwards].reverse().map((button) => {
        const isMain = button === afterwards[0];
        return (
          <Button
            key={button.label}
            label={button.label}
            look={isMain ? 'primary' : undefined}
            start={isMain}
            onClick={choose(button)}
          />
        );
      })}
    </>
  );
  return (
    <Dialog title={headline(kit, state, result)} onClose={onClose} footer={footer} class="result">
      <img class="result-art" src={isVictory ? flight : drifting} alt="" />
      <p>{finishReason(kit, state, result)}</p>
      <ul class="result-sides">
        {[near, otherSeat(near)].map((seat) => (
          <li key={seat} data-winner={seat === result.winner}>
            <img src={look.sideMarks[seat]} alt={t(`sides.${seat}`)} />
            <bdi>{state.names[seat]}</bdi>
            {score && <b>{score[seat]}</b>}
          </li>
        ))}
      </ul>
      {proposal && <ProposalCard proposal={proposal} />}
    </Dialog>
  );
}
