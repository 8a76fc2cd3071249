import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import type { BackupTrouble } from '../../../host/wire/index.js';
import { ADMIN } from '../../platform/routes.js';
import { memberKey } from '../../platform/session/session.js';
import { readText, writeText } from '../../platform/storage/storage.js';
import { Button } from '../../platform/ui/Button.js';
import { Icon } from '../../platform/ui/Icon.js';
import { formatMinute, t } from './shared.js';

function Detail({ trouble }: { trouble: BackupTrouble }) {
  switch (trouble.kind) {
    case 'failing':
      return (
        <>
          {t('trouble.cause')} <bdi lang="en">{trouble.cause}</bdi>
        </>
      );
    case 'overdue':
      return <>{t('trouble.lastAt', { when: formatMinute(trouble.lastAt) })}</>;
    case 'emptied':
      return (
        <>
          {t('trouble.holds', { when: formatMinute(trouble.copy.takenAt), count: trouble.copy.games ?? 0 })}
        </>
      );
  }
}

export function TroubleNotice({
  trouble,
  children,
}: {
  trouble: BackupTrouble;
  children?: ComponentChildren;
}) {
  return (
    <div class="callout backup-trouble" role="status">
      <Icon name="warning" />
      <p>
        <b>{t(`trouble.${trouble.kind}`)}</b> <Detail trouble={trouble} />
      </p>
      {children && <div class="button-row">{children}</div>}
    </div>
  );
}

/** Only an offer can be put away, since a family may have meant to start anew. */
export function LobbyNotice({ trouble }: { trouble: BackupTrouble }) {
  const key = memberKey('declined-copy');
  const [declined, setDeclined] = useState(() => readText(key));
  const offered = trouble.kind === 'emptied' && trouble.copy.id;
  if (offered === declined) return null;
  const decline = (id: string) => {
    writeText(key, id);
    setDeclined(id);
  };
  return (
    <TroubleNotice trouble={trouble}>
      <Link class="button primary" href={`${ADMIN}#backups`}>
        {t('trouble.open')}
      </Link>
      {offered && <Button label={t('trouble.dismiss')} onClick={() => decline(offered)} />}
    </TroubleNotice>
  );
}
