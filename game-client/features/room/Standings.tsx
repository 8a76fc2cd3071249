import { useState } from 'preact/hooks';
import sofa from '../../../assets/art/shell/sofa.svg';
import type { RoomPerson } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { isGuest } from '../../platform/session/session.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Button } from '../../platform/ui/Button.js';
import { Confirm } from '../../platform/ui/Dialog.js';
import type { InRoom } from './live-room.js';
import { notifyRefusal, t } from './words.js';

export const hasResults = ({ people }: InRoom['room']): boolean => people.some(({ played }) => played > 0);

function noteOn({ presence, watching, guest }: RoomPerson): string | undefined {
  if (presence !== 'here') return t(`people.${presence}`);
  return watching ? t('people.watching') : guest && t('people.visitor');
}

/** Who is here and, once a game has been played, how they stand. */
export function Standings({ live, room }: InRoom) {
  const [removing, setRemoving] = useState<RoomPerson | null>(null);
  const isRanked = hasResults(room);
  const mayRemove = ({ id, presence }: RoomPerson) =>
    !live.isScreen && !isGuest() && id !== live.ownId && presence !== 'left';
  const remove = ({ id }: RoomPerson) =>
    void api('POST /rooms/:code/people/:person/remove', { code: room.code, person: id }).then(
      live.refresh,
      notifyRefusal,
    );
  return (
    <section
      class="standings"
      data-crowded={room.people.length > 6}
      data-removable={room.people.some(mayRemove)}
    >
      <h2>{t(isRanked ? 'people.standings' : 'people.title')}</h2>
      {room.people.length === 0 && (
        <p>
          <img src={sofa} alt="" />
          {t('people.nobody')}
        </p>
      )}
      <ol>
        {room.people.map((person) => (
          <li key={person.id} data-presence={person.presence} data-own={person.id === live.ownId}>
            {isRanked && <span class="room-place">{person.place}</span>}
            <Avatar {...person} />
            <bdi>{person.name}</bdi>
            <small>{noteOn(person)}</small>
            {isRanked && (
              <b>
                <span aria-hidden="true">{person.points}</span>
                <span class="visually-hidden">{t('points', { count: person.points })}</span>
              </b>
            )}
            {mayRemove(person) && (
              <Button
                appearance="icon"
                icon="close"
                label={t('people.removeNamed', { name: person.name })}
                onClick={() => setRemoving(person)}
              />
            )}
          </li>
        ))}
      </ol>
      {removing && (
        <Confirm
          title={t('people.removeNamed', { name: removing.name })}
          text={t('people.removeText')}
          confirm={t('people.remove')}
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(null)}
        />
      )}
    </section>
  );
}
