import { useRef, useState } from 'preact/hooks';
import type { AdminEvent, EventPage } from '../../../host/wire/index.js';
import { useAnswer } from '../../platform/sync/query.js';
import { Button } from '../../platform/ui/Button.js';
import { Choice } from '../../platform/ui/Choice.js';
import { Unread } from '../../platform/ui/Notice.js';
import { gameName, hasWords } from '../../platform/words/words.js';
import { formatMoment, t } from './shared.js';

const LEVELS = ['info', 'warn', 'error'] as const;
const ALL = 'all';

/** A kind that an imported database brought along has no words of ours, and keeps its code. */
function kindName(kind: string): string {
  if (hasWords(`upkeep:events.kinds.${kind}`)) return t(`events.kinds.${kind}`);
  return hasWords(`catalog:${kind}.name`) ? gameName(kind) : kind;
}

function EventRow({ event: { at, level, event, actorName, ip, detail, times } }: { event: AdminEvent }) {
  return (
    <li data-level={level}>
      <span class="entry-level">{t(`levels.${level}`)}</span>
      <span class="entry-text">
        <code>{times > 1 ? `${event} ×${times}` : event}</code> <bdi>{detail}</bdi>
      </span>
      <small>
        {formatMoment(at)} {actorName && <bdi>· {actorName}</bdi>} {ip && `· ${ip}`}
      </small>
    </li>
  );
}

export function EventsSection() {
  const [asked, setAsked] = useState({ level: ALL, event: ALL, page: '1' });
  const latest = useAnswer('GET /admin/events', {
    query: {
      level: LEVELS.find((level) => level === asked.level),
      event: asked.event === ALL ? undefined : asked.event,
      page: Number(asked.page),
    },
  });
  // The last page stays until the next has come, and so does the focus on its controls.
  const shown = useRef<EventPage>();
  shown.current = latest.value ?? shown.current;
  const everything = { id: ALL, label: t('events.all') };
  const show = ({ events, facets, page, totalPages, retentionDays }: EventPage) => {
    const kinds = [...new Set(facets.event.map((name) => name.replace(/\..*/, '')))];
    const turnTo = (next: number) => () => setAsked({ ...asked, page: String(next) });
    return (
      <>
        <div class="form-row">
          <Choice
            label={t('events.level')}
            options={[everything, ...LEVELS.map((id) => ({ id, label: t(`levels.${id}`) }))]}
            value={asked.level}
            onChange={(level) => setAsked({ ...asked, level, page: '1' })}
          />
          <Choice
            label={t('events.kind')}
            options={[everything, ...kinds.map((id) => ({ id, label: kindName(id) }))]}
            value={asked.event}
            onChange={(event) => setAsked({ ...asked, event, page: '1' })}
          />
        </div>
        {events.length === 0 && <p class="empty">{t('events.none')}</p>}
        <ul class="entries">
          {events.map((event) => (
            <EventRow key={event.id} event={event} />
          ))}
        </ul>
        <div class="pager">
          <Button
            appearance="icon"
            icon="back"
            label={t('events.newer')}
            disabled={page === 1}
            onClick={turnTo(page - 1)}
          />
          <span>{t('howTo.step', { step: page, steps: totalPages })}</span>
          <Button
            appearance="icon"
            icon="forward"
            label={t('events.older')}
            disabled={page === totalPages}
            onClick={turnTo(page + 1)}
          />
          <small>{t('events.kept', { count: retentionDays })}</small>
        </div>
      </>
    );
  };
  return (
    <>
      <Unread of={latest} />
      {shown.current && show(shown.current)}
    </>
  );
}
