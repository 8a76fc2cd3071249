import { Link } from 'wouter-preact';
import { roomPath } from '../../platform/routes.js';
import { currentUser, me } from '../../platform/session/session.js';
import { useAnswer } from '../../platform/sync/query.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Icon } from '../../platform/ui/Icon.js';
import { formatList } from '../../platform/words/format.js';
import { wordsIn } from '../../platform/words/words.js';
import './room-banner.css';

const t = wordsIn('catalog');
const MOST_FACES = 4;
const LIVE = { followsRooms: true, isOutdatedBy: () => false, pollMs: 10_000 };

/** The lobby's way into each open room. */
export function RoomBanner() {
  const rooms = useAnswer('GET /rooms', { live: LIVE }).value?.rooms ?? [];
  if (me().onTv) return null;
  return (
    <>
      {rooms.map(({ code, people }) => (
        <Link key={code} class="room-banner" href={roomPath(code)}>
          <Icon name="tv" />
          <span>
            <b>{t('room.title')}</b>
            <small>
              {people.slice(0, MOST_FACES).map((person) => (
                <Avatar key={person.id} {...person} />
              ))}{' '}
              {people.length > 0
                ? formatList(people.map(({ name }) => `\u2068${name}\u2069`))
                : t('room.empty')}
            </small>
          </span>
          <span class="button primary">
            {t(people.some(({ id }) => id === currentUser().id) ? 'room.back' : 'room.join')}
          </span>
        </Link>
      ))}
    </>
  );
}
