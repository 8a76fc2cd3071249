import { useAnswer } from '../../platform/sync/query.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { GrantButtons } from './GrantButtons.js';
import { playedOn } from './WeekOfPlay.js';
import { formatMs, t } from './words.js';
import './parent.css';

/** The first child who is asking for more time, over whatever an admin's page shows. */
export function TimeRequest() {
  const list = useAnswer('GET /admin/children');
  const child = list.value?.children.find(({ request }) => request === 'waiting');
  if (!child) return null;
  return (
    <aside key={child.id} class="time-request" role="alert">
      <Avatar {...child} />
      <p>
        <b>{t('grant.asks', { name: child.name })}</b>
        <small>{t('card.played', { time: formatMs(playedOn(child.week.slice(-1))) })}</small>
      </p>
      <GrantButtons child={child} onDone={list.reload} />
    </aside>
  );
}
