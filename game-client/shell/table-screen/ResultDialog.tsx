import { navigate } from 'wouter-preact/use-browser-location';
import drifting from '../../../assets/art/shell/drifting.svg';
import flight from '../../../assets/art/shell/flight.svg';
import { at } from '../../../engine/core/lists.js';
import type { Finished } from '../../../engine/turns/contract.js';
import { groupByTeam, isDraw, ranksOf, teamsOf } from '../../../engine/turns/seats.js';
import { LOBBY } from '../../platform/routes.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { ownSeat, type TableState } from '../table/table.js';
import type { Kit } from './kit.js';
import { SeatName } from './Players.js';
import { ProposalCard, type Proposal } from './ProposalCard.js';
import { finishReason, headline, outcomeHere } from './wording.js';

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
  const ranks = ranksOf(result);
  const rankOf = (team: readonly number[]) => Math.min(...team.map((seat) => at(ranks, seat)));
  const teams = groupByTeam(teamsOf(game, state.options), ownSeat(state) ?? 0);
  const isRanking = teams.length > 2;
  if (isRanking) teams.sort((a, b) => rankOf(a) - rankOf(b));
  const isVictory = ['won', 'decided'].includes(outcomeHere(state, result));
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
            appearance={isMain ? 'primary' : undefined}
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
        {teams.map((team) => {
          const seat = Math.min(...team);
          return (
            <li key={seat} data-winner={!isDraw(ranks, result.reason) && rankOf(team) === 1}>
              {isRanking && <small>{t('result.place', { place: rankOf(team) })}</small>}
              <img src={look.sideMarks[seat]} alt={t(`sides.${seat}`)} />
              {team.map((member) => (
                <SeatName key={member} kit={kit} state={state} seat={member} />
              ))}
              {score && <b>{score[seat]}</b>}
            </li>
          );
        })}
      </ul>
      {proposal && <ProposalCard proposal={proposal} />}
    </Dialog>
  );
}
