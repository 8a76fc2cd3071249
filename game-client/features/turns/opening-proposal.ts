import { currentUser } from '../../platform/session/session.js';
import type { ButtonProps } from '../../platform/ui/Button.js';
import { notifyError } from '../../platform/ui/notify.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import type { Proposal } from '../../shell/table-screen/ProposalCard.js';
import { namesOf } from '../../shell/table/names.js';
import type { OnlineTable } from '../../shell/table/online-table.js';

/** For a sender who can make the first move, or has made it: the wait, told beside the board so as to leave it free. */
export function openingProposal(
  { t }: Kit,
  table: OnlineTable,
  extras: readonly ButtonProps[],
): Proposal | undefined {
  const { status, mayOpen, moveCount, awaited, createdBy } = table.match.value;
  const hasOpened = moveCount > 0 && createdBy === currentUser().id;
  if (status !== 'invited' || !(mayOpen || hasOpened)) return undefined;
  const name = namesOf(table.state.value.names, awaited);
  return {
    text: t(mayOpen ? 'firstMove' : 'invitation.sent', { name }),
    answers: [
      ...extras.map((button): ButtonProps => ({ ...button, appearance: 'icon' })),
      { label: t('withdraw'), onClick: () => void table.answerInvitation('cancel').catch(notifyError) },
    ],
    own: true,
  };
}
