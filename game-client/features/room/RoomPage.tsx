import { useEffect, useState } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import { api, ApiError, isOutage } from '../../platform/net/api.js';
import { explain } from '../../platform/net/errors.js';
import { LOBBY } from '../../platform/routes.js';
import { currentUser, isGuest } from '../../platform/session/session.js';
import { writeJson } from '../../platform/storage/storage.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Button } from '../../platform/ui/Button.js';
import { Choice } from '../../platform/ui/Choice.js';
import { Confirm } from '../../platform/ui/Dialog.js';
import { LobbyLink, Notice, Spinner } from '../../platform/ui/Notice.js';
import { chooseLanguage, language } from '../../platform/words/words.js';
import { LanguageChoice } from '../../shell/chrome/LanguageChoice.js';
import { OfflineNote } from '../../shell/chrome/OfflineNote.js';
import { useTitle } from '../../shell/chrome/Page.js';
import { SeriesCard } from './Cards.js';
import { Evening } from './Evening.js';
import { GameGrid } from './GameGrid.js';
import { joinedKey, type Joined } from './joined.js';
import { useLiveRoom, type InRoom } from './live-room.js';
import { PodiumButton } from './Podium.js';
import { ReactionBar } from './Reactions.js';
import { hasResults, Standings } from './Standings.js';
import { useNight } from './useNight.js';
import { notifyRefusal, t, WORDS } from './words.js';

const PARTS = ['play', 'watch'] as const;

function PhoneHome(inRoom: InRoom) {
  const { live, room } = inRoom;
  const { code } = room;
  const { id } = currentUser();
  const [leaving, setLeaving] = useState(false);
  useTitle(t('title'));
  const isWatching = room.people.some((person) => person.id === id && person.watching);
  const leave = () =>
    void api('POST /rooms/:code/people/:person/remove', { code, person: id }).then(
      () => (isGuest() ? location.reload() : navigate(LOBBY)),
      notifyRefusal,
    );
  return (
    <main class="room phone-home">
      <header>
        <h1>
          {t('title')}
          <small>{t('phone.hint')}</small>
        </h1>
        <Button appearance="icon" icon="exit" label={t('phone.leave')} onClick={() => setLeaving(true)} />
      </header>
      <SeriesCard {...inRoom} />
      <GameGrid {...inRoom} />
      <Standings {...inRoom} />
      <Choice
        label={t('phone.part')}
        options={PARTS.map((part) => ({ id: part, label: t(`phone.${part}`) }))}
        value={isWatching ? 'watch' : 'play'}
        onChange={(part) =>
          live.act(api('POST /rooms/:code/join', { code, body: { watching: part === 'watch' } }))
        }
      />
      {isGuest() && (
        <LanguageChoice value={language.value} onChange={(tongue) => void chooseLanguage(tongue)} />
      )}
      {!isGuest() && hasResults(room) && <PodiumButton {...inRoom} />}
      <ReactionBar live={live} />
      <OfflineNote />
      {leaving && (
        <Confirm
          title={t('phone.leave')}
          text={t('phone.leaveText')}
          confirm={t('phone.leaveConfirm')}
          onConfirm={leave}
          onClose={() => setLeaving(false)}
        />
      )}
    </main>
  );
}

/** A person's own device in a room. To open the page is to join. */
export function RoomPage({ code }: { code: string }) {
  useNight();
  const live = useLiveRoom(code, false);
  const join = async () => live.take(await api('POST /rooms/:code/join', { code, body: {} }));
  const joined = useLoaded(join, [code], { retryIf: isOutage });
  const room = live.room.value;
  const isIn = room?.people.some(({ id, presence }) => id === live.ownId && presence !== 'left');
  const round = room?.round?.number ?? 0;
  useEffect(() => {
    if (isIn) writeJson(joinedKey(), { code, round } satisfies Joined);
  }, [isIn, round]);
  const refusal = joined.status === 'failed' ? joined.error : undefined;
  const lobby = !isGuest() && <LobbyLink />;
  if (live.isClosed.value || (refusal instanceof ApiError && refusal.reason === 'no-such-room'))
    return (
      <Notice title={t('closed.title')} text={t('closed.text')}>
        {lobby}
      </Notice>
    );
  if (room && isIn) {
    return (
      <Evening live={live} room={room} aside={<ReactionBar live={live} />}>
        <PhoneHome live={live} room={room} />
      </Evening>
    );
  }
  if (joined.status === 'loading') return <Spinner />;
  return (
    <Notice title={t('outside.title')} text={refusal ? explain(refusal, WORDS) : t('outside.text')}>
      <Button appearance="primary" label={t('outside.join')} onClick={joined.reload} />
      {lobby}
    </Notice>
  );
}
