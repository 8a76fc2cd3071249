import { otherSeat } from '../../engine/turns/contract.js';
import { currentUser } from '../app/session.js';
import type { OnlineTable } from '../table/online-table.js';
import { ownSeat } from '../table/table.js';
import { Avatar } from '../ui/Avatar.js';
import { Button, type ButtonProps } from '../ui/Button.js';
import { LobbyLink } from '../ui/Notice.js';
import { notifyError } from '../ui/notify.js';
import type { Kit } from './kit.js';
import { oddsText } from './wording.js';

interface InvitationCardProps {
  readonly kit: Kit;
  readonly table: OnlineTable;
  /** What else its sender can do while waiting. */
  readonly extras: readonly ButtonProps[];
}

/** Lies on the board of a match that has not begun. */
export function InvitationCard({ kit: { t, look }, table, extras }: InvitationCardProps) {
  const { status, createdBy, players, options } = table.match.value;
  const seat = ownSeat(table.state.value);
  if (seat === null || status === 'playing' || status === 'finished') return null;
  const other = players[otherSeat(seat)];
  const kind = status !== 'invited' ? status : createdBy === currentUser().id ? 'sent' : 'received';
  const odds = oddsText(t, options, table.state.value.names);
  const answer = (verb: 'accept' | 'decline' | 'cancel') => () =>
    void table.answerInvitation(verb).catch(notifyError);
  return (
    <div class="board-card" role="status">
      <Avatar {...other} />
      <h2>{t(`invitation.${kind}`, { name: other.name })}</h2>
      <p>{look.variant(options, t)}</p>
      {odds && <p>{odds}</p>}
      <div class="button-row">
        {kind === 'received' && (
          <Button look="primary" start label={t('accept')} onClick={answer('accept')} />
        )}
        {kind === 'received' && <Button label={t('decline')} onClick={answer('decline')} />}
        {kind === 'sent' && extras.map((button) => <Button key={button.label} {...button} look="primary" />)}
        {kind === 'sent' && <Button label={t('withdraw')} onClick={answer('cancel')} />}
        {status !== 'invited' && <LobbyLink />}
      </div>
    </div>
  );
}
