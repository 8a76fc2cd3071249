import { useEffect, useMemo, useState } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import { at } from '../../../engine/core/lists.js';
import type { MatchDetail } from '../../../host/wire/index.js';
import { matchPath } from '../../platform/routes.js';
import { currentUser } from '../../platform/session/session.js';
import { playerLabel, useFormerMembers } from '../../platform/sync/roster.js';
import type { ButtonProps } from '../../platform/ui/Button.js';
import { lazyPart } from '../../platform/ui/lazy.js';
import { NotFound } from '../../platform/ui/Notice.js';
import { notifyError } from '../../platform/ui/notify.js';
import { briefNames } from '../../shell/table-screen/brief-names.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import type { Proposal } from '../../shell/table-screen/ProposalCard.js';
import { TableScreen } from '../../shell/table-screen/TableScreen.js';
import { OnlineTable } from '../../shell/table/online-table.js';
import { unshownLinks } from '../guests/invites.js';
import { InvitationCard } from './InvitationCard.js';
import { openingProposal } from './opening-proposal.js';
import { shareCommands } from './share-commands.js';
import { useNoticeOffer } from './useNoticeOffer.js';

const GuestLinkPanel = lazyPart(
  async () => (await import('../guests/GuestLinkPanel.js')).GuestLinkPanel,
  'household',
);

const SendGameDialog = lazyPart(
  async () => (await import('../address/SendGameDialog.js')).SendGameDialog,
  'address',
  'household',
);

interface OpenMatchProps {
  readonly kit: Kit;
  readonly detail: MatchDetail;
  /** When the host's answer came, which may be well before the board's code did. */
  readonly readAt: number;
}

export function OpenMatch({ kit, detail, readAt }: OpenMatchProps) {
  const { t, game } = kit;
  const table = useMemo(() => new OnlineTable(game, detail, currentUser().id, readAt), [detail]);
  useEffect(() => table.open(), [table]);
  const { status, rematch, players, sharedAt } = table.match.value;
  const seat = players.findIndex(({ id }) => id === currentUser().id);
  const former = useFormerMembers(players);
  const outsider = players.find(({ id, guest }) => guest || former.includes(id));

  const [linkShown, setLinkShown] = useState(unshownLinks.has(detail.id));
  const showLink: ButtonProps = { icon: 'link', label: t('guestLink'), onClick: () => setLinkShown(true) };
  const isClosed = status === 'cancelled' || status === 'declined';
  const linkCommands =
    outsider?.guest && !isClosed && detail.createdBy === currentUser().id ? [showLink] : [];

  const [isSending, setSending] = useState(false);
  const send: ButtonProps = { icon: 'send', label: t('sendGame'), onClick: () => setSending(true) };
  const notices = useNoticeOffer(kit, table, seat);

  if (table.isGone.value) return <NotFound />;

  const askRematch = () => void table.rematch().then((next) => navigate(matchPath(next)), notifyError);
  const afterwards: ButtonProps[] = [];
  let proposal: Proposal | undefined;
  if (status === 'finished' && !outsider) {
    // Asking, agreeing and joining are one request, so the button never changes.
    afterwards.push({ icon: 'restart', label: t('rematch.ask'), onClick: askRematch });
    if (rematch?.status === 'invited' && (rematch.awaited?.includes(seat) ?? rematch.offeredBy !== seat)) {
      proposal = {
        text: t('rematch.offered', { name: at(briefNames(table.state.value.names), rematch.offeredBy) }),
        answers: [
          { label: t('decline'), onClick: () => void table.declineRematch(rematch.id).catch(notifyError) },
        ],
      };
    }
  }
  const opening = openingProposal(kit, table, linkCommands);
  return (
    <TableScreen
      kit={kit}
      table={table}
      players={players}
      note={[sharedAt && t('bigScreen.note'), outsider && playerLabel(outsider, former)]
        .filter(Boolean)
        .join(' · ')}
      commands={[...linkCommands, ...(isClosed ? [] : [send]), ...shareCommands(kit, table)]}
      afterwards={afterwards}
      proposal={opening ?? proposal ?? notices.offer}
    >
      {!opening && (
        <InvitationCard kit={kit} table={table} extras={outsider?.guest ? linkCommands : [send]} />
      )}
      {isSending && <SendGameDialog match={detail} onClose={() => setSending(false)} />}
      {notices.dialog}
      {linkShown && <GuestLinkPanel matchId={detail.id} onClose={() => setLinkShown(false)} />}
    </TableScreen>
  );
}
