import { useRef, useState } from 'preact/hooks';
import type { KeptCopies, KeptCopy } from '../../../host/wire/index.js';
import { api, RESTORING_TIMEOUT_MS } from '../../platform/net/api.js';
import { explain } from '../../platform/net/errors.js';
import { refreshAll } from '../../platform/net/live.js';
import { me } from '../../platform/session/session.js';
import { useAnswer } from '../../platform/sync/query.js';
import { Button } from '../../platform/ui/Button.js';
import { Confirm } from '../../platform/ui/Dialog.js';
import { Icon } from '../../platform/ui/Icon.js';
import { Unread } from '../../platform/ui/Notice.js';
import { CopyList } from './CopyList.js';
import { DownloadLink } from './DownloadLink.js';
import { formatMinute, t } from './shared.js';
import { TroubleNotice } from './TroubleNotice.js';

/** A restore or an undo, which the admin has yet to confirm. */
interface Step {
  readonly title: string;
  readonly warning: string;
  readonly send: () => Promise<unknown>;
  readonly done: string;
}

const fileStep = (file: File): Step => ({
  title: t('backup.restoreTitle', { file: file.name }),
  warning: t('backup.restoreWarning'),
  send: () => api('POST /admin/restore', { file, timeoutMs: RESTORING_TIMEOUT_MS }),
  done: t('backup.restored'),
});

const copyStep = ({ id, takenAt, games }: KeptCopy, gamesNow: number): Step => ({
  title: t('copies.restoreTitle', { when: formatMinute(takenAt) }),
  warning: `${t('copies.compared', { then: games ?? 0, now: gamesNow })} ${t('backup.restoreWarning')}`,
  send: () => api('POST /admin/restore/copies/:id', { id, timeoutMs: RESTORING_TIMEOUT_MS }),
  done: t('backup.restored'),
});

const undoStep = (): Step => ({
  title: t('backup.undoTitle'),
  warning: t('backup.undoWarning'),
  send: () => api('POST /admin/restore/undo', { timeoutMs: RESTORING_TIMEOUT_MS }),
  done: t('backup.undone'),
});

interface Steps {
  readonly busy: boolean;
  readonly ask: (step: Step) => void;
}

/** isputnik.home lets only its own Backup page restore. */
const canRestore = () => me().auth !== 'gateway';

function Taking({ keep }: { keep: number }) {
  return (
    <div class="admin-card">
      <h2>{t('backup.title')}</h2>
      <p>
        {t('backup.text')} {keep > 0 ? t('backup.daily', { count: keep }) : t('backup.noDaily')}
      </p>
      <div class="button-row">
        <DownloadLink class="button primary" path="/admin/backup">
          <Icon name="download" />
          {t('backup.now')}
        </DownloadLink>
      </div>
    </div>
  );
}

function Restoring({ busy, ask }: Steps) {
  const last = useAnswer('GET /admin/restore/undo');
  const undo = last.value?.undo;
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <p>{t('backup.restoreText')}</p>
      <div class="button-row">
        <Button
          icon="restart"
          label={t('backup.choose')}
          disabled={busy}
          onClick={() => picker.current?.click()}
        />
        <Unread of={last} />
        {undo && (
          <Button
            icon="undo"
            label={t('backup.undo', { when: formatMinute(undo.takenAt) })}
            disabled={busy}
            onClick={() => ask(undoStep())}
          />
        )}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) ask(fileStep(file));
          currentTarget.value = '';
        }}
      />
    </>
  );
}

function Copies({ busy, ask, kept: { copies, games } }: Steps & { kept: KeptCopies }) {
  return (
    <div class="admin-card">
      <h2>{t('copies.title')}</h2>
      <p>
        {t('copies.text')} {copies.length > 0 ? t('copies.now', { count: games }) : t('copies.none')}
      </p>
      <CopyList copies={copies}>
        {(copy) => (
          <>
            <DownloadLink class="button" path={`/admin/copies/${encodeURIComponent(copy.id)}`}>
              {t('copies.download')}
            </DownloadLink>
            {canRestore() && copy.games !== null && (
              <Button
                label={t('backup.restore')}
                disabled={busy}
                onClick={() => ask(copyStep(copy, games))}
              />
            )}
          </>
        )}
      </CopyList>
    </div>
  );
}

export function BackupSection() {
  const [asking, ask] = useState<Step | null>(null);
  const [{ report, busy }, setProgress] = useState({ report: '', busy: false });
  const copies = useAnswer('GET /admin/copies');
  const kept = copies.value;
  const status = useRef<HTMLElement>(null);
  const perform = ({ send, done }: Step) => {
    const finish = (text: string) => {
      setProgress({ report: text, busy: false });
      refreshAll();
    };
    setProgress({ report: t('backup.working'), busy: true });
    // The copy that was chosen may be far down the list.
    status.current?.scrollIntoView({ block: 'center' });
    send().then(
      () => finish(done),
      (error: unknown) => finish(explain(error, 'upkeep')),
    );
  };
  return (
    <>
      <Unread of={copies} />
      {kept && (
        <>
          {kept.trouble && <TroubleNotice trouble={kept.trouble} />}
          <Taking keep={kept.keep} />
          <div class="admin-card">
            <h2>{t('backup.restoreHeading')}</h2>
            {canRestore() ? <Restoring busy={busy} ask={ask} /> : <p>{t('backup.inHome')}</p>}
            <b ref={status} role="status">
              {report}
            </b>
          </div>
          <Copies busy={busy} ask={ask} kept={kept} />
          {asking && (
            <Confirm
              title={asking.title}
              text={asking.warning}
              confirm={t('backup.restore')}
              onConfirm={() => perform(asking)}
              onClose={() => ask(null)}
            />
          )}
        </>
      )}
    </>
  );
}
