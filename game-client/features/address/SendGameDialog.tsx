import { isLanOnly, linksOrigin } from '../../platform/net/reach.js';
import { matchPath } from '../../platform/routes.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { Warning } from '../../platform/ui/Form.js';
import { Unread } from '../../platform/ui/Notice.js';
import { gameName } from '../../platform/words/words.js';
import { LinkCard } from '../../shell/account/LinkCard.js';
import { fetchAddress, t } from './shared.js';

interface SendGameProps {
  readonly match: { readonly game: string; readonly id: string };
  readonly onClose: () => void;
}

/** A match's own address, for any messenger. It lets nobody in. */
export function SendGameDialog({ match, onClose }: SendGameProps) {
  const link = useLoaded(
    async () => linksOrigin(location.origin, (await fetchAddress()) ?? {}) + matchPath(match),
    [],
  );
  return (
    <Dialog title={t('send.title')} onClose={onClose}>
      <p>{t('send.text')}</p>
      <Unread of={link} />
      {link.value && <LinkCard url={link.value} text={t('send.message', { game: gameName(match.game) })} />}
      {link.value && isLanOnly(link.value) && <Warning text={t('household:link.lanOnly')} />}
    </Dialog>
  );
}
