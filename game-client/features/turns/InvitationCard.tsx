import { useEffect } from 'preact/hooks';
import { at } from '../../../engine/core/lists.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Button, type ButtonProps } from '../../platform/ui/Button.js';
import { LobbyLink } from '../../platform/ui/Notice.js';
import { notifyError } from '../../platform/ui/notify.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { oddsText } from '../../shell/table-screen/wording.js';
import { lineUp } from '../../shell/table/line-up.js';
import { namesOf } from '../../shell/table/names.js';
import type { OnlineTable } from '../../shell/table/online-table.js';
import { ownSeat } from '../../shell/table/table.js';

interface InvitationCardProps {
  readonly kit: Kit;
  readonly table: OnlineTable;
  /** What else its sender can do while waiting. */
  readonly extras: readonly ButtonProps[];
}

/** Lies on the board of a match that has not begun. */
export function InvitationCard({ kit: { t, look }, table, extras }: InvitationCardProps) {
  const { status, createdBy, players, options, awaited, teams, declined, unread } = table.match.value;
  const seat = ownSeat(table.state.value);
  useEffect(() => {
    if (status === 'declined' && unread) table.markRead();
  }, [status, unread]);
  if (seat === null || status === 'playing' || status === 'finished') return null;
  const { names, computers } = table.state.value;
  const sender = players.findIndex(({ id }) => id === createdBy);
  const kind = status !== 'invited' ? status : awaited.includes(seat) ? 'received' : 'sent';
  const title =
    declined && declined.by !== seat
      ? t('lobby.declined', { name: at(names, declined.by) })
      : t(`invitation.${kind}`, { name: namesOf(names, kind === 'received' ? [sender] : awaited) });
  const others = players.filter((_, each) => each !== seat && !computers.includes(each));
  const { opponents, partners } = lineUp({ teams, score: null }, names, seat);
  const odds = oddsText(t, options, names);
  const answer = (verb: 'accept' | 'decline' | 'cancel') => () =>
    void table.answerInvitation(verb).catch(notifyError);
  return (
    <div class="board-card" role="status">
      <div class="avatar-row">
        {others.map((other) => (
          <Avatar key={other.id} {...other} />
        ))}
      </div>
      <h2>{title}</h2>
      {players.length > 2 && (
        <p>{[partners, t('invitation.against', { name: opponents })].filter(Boolean).join(' · ')}</p>
      )}
      <p>{look.variant(options, t)}</p>
      {odds && <p>{odds}</p>}
      <div class="button-row">
        {kind === 'received' && (
          <Button appearance="primary" start label={t('accept')} onClick={answer('accept')} />
        )}
        {kind === 'received' && <Button label={t('decline')} onClick={answer('decline')} />}
        {kind === 'sent' &&
          extras.map((button) => <Button key={button.label} {...button} appearance="primary" />)}
        {kind === 'sent' && seat === sender && <Button label={t('withdraw')} onClick={answer('cancel')} />}
        {kind === 'sent' && seat !== sender && <Button label={t('decline')} onClick={answer('decline')} />}
        {status !== 'invited' && <LobbyLink />}
      </div>
    </div>
  );
}
