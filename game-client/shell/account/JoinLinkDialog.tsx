import type { JoinLink, Person } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { isLanOnly } from '../../platform/net/reach.js';
import { currentUser } from '../../platform/session/session.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { Warning } from '../../platform/ui/Form.js';
import { t } from './household.js';
import { LinkCard } from './LinkCard.js';

export interface Handover {
  readonly member: Person;
  readonly link: JoinLink;
}

export async function newJoinLink(member: Person): Promise<Handover> {
  return { member, link: await api('POST /api/household/members/:id/links', { id: member.id }) };
}

export function JoinLinkDialog({ member, link, onClose }: Handover & { onClose: () => void }) {
  const whose = member.id === currentUser().id ? 'own' : 'other';
  return (
    <Dialog title={t(`link.${whose}.title`, { name: member.name })} onClose={onClose}>
      <p>{t(`link.${whose}.text`)}</p>
      <LinkCard url={link.url} />
      {isLanOnly(link.url) && <Warning text={t('link.lanOnly')} />}
      <p class="hint">{t('link.once')}</p>
    </Dialog>
  );
}
