import { useRef, useState } from 'preact/hooks';
import type { DailyBackups, UndoState } from '../../../host/wire/index.js';
import { me } from '../../app/session.js';
import { api, apiUrl } from '../../net/api.js';
import { explain } from '../../net/errors.js';
import { Button } from '../../ui/Button.js';
import { Confirm } from '../../ui/Dialog.js';
import { Icon } from '../../ui/Icon.js';
import { language } from '../../words/words.js';
import { Fetched } from '../../ui/Fetched.js';
import { formatBytes, formatMoment, t } from './shared.js';

function Daily({ daily: { keep, backups } }: { daily: DailyBackups }) {
  const dayName = (day: string) =>
    new Date(day).toLocaleDateString(language.value, { dateStyle: 'long', timeZone: 'UTC' });
  return (
    <>
      <p>{keep > 0 ? t('backup.daily', { count: keep }) : t('backup.noDaily')}</p>
      <div class="button-row">
        {backups.map(({ day, bytes }) => (
          <a key={day} class="button" href={apiUrl(`/admin/backups/${day}`)} download>
            <Icon name="download" />
            {`${dayName(day)} · ${formatBytes(bytes)}`}
          </a>
        ))}
      </div>
    </>
  );
}

function Restoring({ state: { undo }, reload }: { state: UndoState; reload: () => void }) {
  const picker = useRef<HTMLInputElement>(null);
  const [asking, setAsking] = useState<File | 'undo' | null>(null);
  const [report, setReport] = useState({ text: '', busy: false });
  const perform = (step: File | 'undo') => {
    const finish = (text: string) => {
      setReport({ text, busy: false });
      reload();
    };
    setReport({ text: t('backup.working'), busy: true });
    (step === 'undo' ? api.postLong('/admin/restore/undo') : api.postLong('/admin/restore', step)).then(
      () => finish(t(step === 'undo' ? 'backup.undone' : 'backup.restored')),
      (error: unknown) => finish(explain(error, 'upkeep')),
    );
  };
  const when = undo && formatMoment(undo.takenAt);
  const restoreWarning = [t('backup.restoreWarning'), when && t('backup.undoLost', { when })]
    .filter(Boolean)
    .join(' ');
  return (
    <>
      <p>{t('backup.restoreText')}</p>
      <div class="button-row">
        <Button
          icon="restart"
          label={t('backup.choose')}
          disabled={report.busy}
          onClick={() => picker.current?.click()}
        />
        {when && (
          <Button
            icon="undo"
            label={t('backup.undo', { when })}
            disabled={report.busy}
            onClick={() => setAsking('undo')}
          />
        )}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          setAsking(currentTarget.files?.[0] ?? null);
          currentTarget.value = '';
        }}
      />
      <b role="status">{report.text}</b>
      {asking && (
        <Confirm
          title={asking === 'undo' ? t('backup.undoTitle') : t('backup.restoreTitle', { file: asking.name })}
          text={asking === 'undo' ? t('backup.undoWarning') : restoreWarning}
          confirm={t('backup.restore')}
          onConfirm={() => perform(asking)}
          onClose={() => setAsking(null)}
        />
      )}
    </>
  );
}

export function BackupSection() {
  return (
    <>
      <div class="admin-card">
        <h2>{t('backup.title')}</h2>
        <p>{t('backup.text')}</p>
        <div class="button-row">
          <a class="button primary" href={apiUrl('/admin/backup')} download>
            <Icon name="download" />
            {t('backup.now')}
          </a>
        </div>
        <Fetched<DailyBackups> path="/admin/backups">{(daily) => <Daily daily={daily} />}</Fetched>
      </div>
      <div class="admin-card">
        <h2>{t('backup.restoreHeading')}</h2>
        {me().auth === 'gateway' ? (
          <p>{t('backup.inHome')}</p>
        ) : (
          <Fetched<UndoState> path="/admin/restore/undo">
            {(state, reload) => <Restoring state={state} reload={reload} />}
          </Fetched>
        )}
      </div>
    </>
  );
}
