import { useState } from 'preact/hooks';
import type { DayLimits } from '../../../engine/playtime/allowance.js';
import type { Child, ChildList, Person } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { useAnswer, useLoaded } from '../../platform/sync/query.js';
import { fetchOthers } from '../../platform/sync/roster.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Button } from '../../platform/ui/Button.js';
import { Choice } from '../../platform/ui/Choice.js';
import { Confirm } from '../../platform/ui/Dialog.js';
import { Warning } from '../../platform/ui/Form.js';
import { Unread } from '../../platform/ui/Notice.js';
import { formatList } from '../../platform/words/format.js';
import { GrantButtons } from './GrantButtons.js';
import { DAY_KINDS, LimitsDialog } from './LimitsDialog.js';
import { playedOn, WeekOfPlay } from './WeekOfPlay.js';
import { formatHour, formatMinutes, formatMs, notifyRefusal, t } from './words.js';
import './parent.css';

function summaryOf({ minutes, hours }: DayLimits): string {
  const parts = [
    minutes !== null && formatMinutes(minutes),
    hours && t('card.hours', { from: formatHour(hours.from), to: formatHour(hours.to) }),
  ];
  return parts.filter(Boolean).join(' · ') || t('card.unlimited');
}

function stateOf({ name, leftMs, request }: Child): string {
  if (request === 'waiting') return t('grant.asks', { name });
  if (leftMs === null) return t('card.unlimited');
  return leftMs > 0 ? t('card.left', { time: formatMs(leftMs) }) : t('card.resting');
}

function ChildCard({ child, family, reload }: { child: Child; family: ChildList; reload: () => void }) {
  const [open, setOpen] = useState<'limits' | 'unmark' | null>(null);
  const { id, name, limits, week, sharesWith } = child;
  const close = () => {
    setOpen(null);
    reload();
  };
  return (
    <article class="admin-card child-card" aria-label={name}>
      <div class="child-today">
        <header>
          <Avatar {...child} />
          <div>
            <h2>
              <bdi>{name}</bdi>
            </h2>
            <p class="hint">
              {stateOf(child)} · {t('card.played', { time: formatMs(playedOn(week.slice(-1))) })}
            </p>
          </div>
        </header>
        {child.leftMs !== null && <GrantButtons child={child} onDone={reload} />}
        {limits && (
          <dl>
            {DAY_KINDS.map((kind) => (
              <div key={kind}>
                <dt>{t(`limits.${kind}`)}</dt>
                <dd>{summaryOf(limits[kind])}</dd>
              </div>
            ))}
          </dl>
        )}
        {limits && sharesWith.length > 0 && (
          <Warning text={t('card.sharesWith', { names: formatList(sharesWith.map(({ name }) => name)) })} />
        )}
        <div class="button-row">
          <Button
            icon="clock"
            label={t(limits ? 'card.change' : 'card.set')}
            onClick={() => setOpen('limits')}
          />
          <Button appearance="quiet" label={t('unmark.button')} onClick={() => setOpen('unmark')} />
        </div>
      </div>
      <WeekOfPlay week={week} />
      {open === 'limits' && <LimitsDialog child={child} family={family} onClose={close} />}
      {open === 'unmark' && (
        <Confirm
          title={t('unmark.title', { name })}
          text={t('unmark.text')}
          confirm={t('unmark.button')}
          onConfirm={() => void api('DELETE /admin/children/:id', { id }).then(reload, notifyRefusal)}
          onClose={() => setOpen(null)}
        />
      )}
    </article>
  );
}

function Marking({ marked, reload }: { marked: readonly Child[]; reload: () => void }) {
  const others = useLoaded(fetchOthers, []);
  const adults = others.value?.filter(({ id }) => !marked.some((child) => child.id === id)) ?? [];
  const mark = (body: Person | undefined) =>
    body && void api('POST /admin/children', { body }).then(reload, notifyRefusal);
  return (
    <div class="admin-card">
      <h2>{t('mark.title')}</h2>
      <p class="hint">{t('mark.text')}</p>
      <Unread of={others} />
      {adults.length > 0 && (
        <Choice
          label={t('mark.who')}
          options={adults.map((adult) => ({
            id: adult.id,
            label: adult.name,
            picture: <Avatar {...adult} />,
          }))}
          value={[]}
          onChange={(id) => mark(adults.find((adult) => adult.id === id))}
        />
      )}
    </div>
  );
}

/** Mission control's page on the children, in every mode. */
export function ChildrenSection() {
  const list = useAnswer('GET /admin/children');
  const family = list.value;
  return (
    <>
      <Unread of={list} />
      {family?.children.map((child) => (
        <ChildCard key={child.id} child={child} family={family} reload={list.reload} />
      ))}
      {family && <Marking marked={family.children} reload={list.reload} />}
    </>
  );
}
