import type { LogTail } from '../../../host/wire/index.js';
import { useAnswer } from '../../platform/sync/query.js';
import { Button } from '../../platform/ui/Button.js';
import { Unread } from '../../platform/ui/Notice.js';
import { formatMoment, t } from './shared.js';

interface LogLine {
  level: number;
  time: number;
  msg?: string;
  user?: string;
  ip?: string;
  reason?: string;
  req?: { method: string; url: string };
  res?: { statusCode: number };
  err?: { message?: string };
}

function Line({ json }: { json: string }) {
  const { level: rank, time, msg, user, ip, reason, req, res, err } = JSON.parse(json) as LogLine;
  const level = rank >= 50 ? 'error' : rank >= 40 ? 'warn' : 'info';
  return (
    <li data-level={level}>
      <span class="entry-level">{t(`levels.${level}`)}</span>
      <code class="entry-text">
        {[res?.statusCode, req ? `${req.method} ${req.url}` : msg, reason, err?.message]
          .filter(Boolean)
          .join(' · ')}
      </code>
      <small>{[formatMoment(time), user, ip].filter(Boolean).join(' · ')}</small>
    </li>
  );
}

export function LogSection() {
  const log = useAnswer('GET /admin/log', { live: { isDue: () => false } });
  const show = ({ lines }: LogTail) =>
    lines.length === 0 ? (
      <p class="empty">{t('log.none')}</p>
    ) : (
      <ul class="entries">
        {[...lines].reverse().map((json, index) => (
          <Line key={index} json={json} />
        ))}
      </ul>
    );
  return (
    <>
      <div class="button-row">
        <Button icon="restart" label={t('log.refresh')} onClick={log.reload} />
      </div>
      <Unread of={log} />
      {log.value && show(log.value)}
    </>
  );
}
