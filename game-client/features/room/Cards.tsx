import type { Person } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { currentUser, isGuest } from '../../platform/session/session.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Button } from '../../platform/ui/Button.js';
import { tileOf } from '../../platform/ui/tile-art.js';
import { nameIn, type InRoom } from './live-room.js';
import { notifyRefusal, t } from './words.js';

/** The first visitor at the door, over whatever a member's page shows. */
export function VisitorCard({ live, room: { code, waiting } }: InRoom) {
  const [visitor] = waiting;
  if (!visitor || isGuest() || currentUser().child) return null;
  const admit = ({ id }: Person) =>
    live.act(api('POST /rooms/:code/people/:person/admit', { code, person: id }));
  const refuse = ({ id }: Person) =>
    void api('POST /rooms/:code/people/:person/remove', { code, person: id }).then(
      live.refresh,
      notifyRefusal,
    );
  return (
    <aside key={visitor.id} class="callout room-card visitor-card" data-screen={live.isScreen} role="alert">
      <Avatar {...visitor} />
      <p>{t('door.asks', { name: visitor.name })}</p>
      <div class="button-row">
        <Button label={t('door.refuse')} onClick={() => refuse(visitor)} />
        <Button appearance="primary" icon="check" label={t('door.admit')} onClick={() => admit(visitor)} />
      </div>
    </aside>
  );
}

/** Who is next in a series. */
export function SeriesCard({ live, room }: InRoom) {
  const { code, series } = room;
  if (!series) return null;
  const [first = '', second = ''] = series.next?.map((id) => nameIn(room, id)) ?? [];
  return (
    <section class="callout room-card series-card">
      <img src={tileOf(series.game)} alt="" />
      <p>
        <small>{t(`series.${series.kind}.name`)}</small>
        <b>{series.next ? t('series.next', { first, second }) : t(`series.${series.kind}.over`)}</b>
      </p>
      <div class="button-row">
        <Button label={t('series.end')} onClick={() => live.act(api('POST /rooms/:code/stop', { code }))} />
        {series.next && (
          <Button
            appearance="primary"
            icon="play"
            start
            label={t('series.play')}
            onClick={() => live.act(api('POST /rooms/:code/next', { code }))}
          />
        )}
      </div>
    </section>
  );
}
