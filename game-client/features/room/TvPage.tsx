import { useEffect, useState } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import logo from '../../../assets/art/shell/logo.svg';
import type { MatchSummary } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { LOBBY } from '../../platform/routes.js';
import { me } from '../../platform/session/session.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Button } from '../../platform/ui/Button.js';
import { lazyPage } from '../../platform/ui/lazy.js';
import { Failure, Spinner } from '../../platform/ui/Notice.js';
import { QrCode } from '../../platform/ui/QrCode.js';
import { OfflineNote } from '../../shell/chrome/OfflineNote.js';
import { useTitle } from '../../shell/chrome/Page.js';
import { focusStart } from '../../shell/input/navigation.js';
import { fullScreenButton } from '../../shell/play/full-screen.js';
import { useBigScreen } from '../big-screen/useBigScreen.js';
import { SeriesCard } from './Cards.js';
import { Evening } from './Evening.js';
import { GameGrid } from './GameGrid.js';
import { useLiveRoom, type InRoom } from './live-room.js';
import { PodiumButton } from './Podium.js';
import { hasResults, Standings } from './Standings.js';
import { useNight } from './useNight.js';
import { t } from './words.js';
import './tv.css';

const Watched = lazyPage(async () => (await import('../big-screen/BigScreenPage.js')).Watched, 'sofa');

function JoinCard({ url }: { url: string }) {
  const { origin, pathname } = new URL(url);
  return (
    <section class="join-card">
      <QrCode url={url} label={t('tv.scan')} />
      <p>
        <b>{t('tv.scan')}</b>
        <span>{t(me().auth === 'household' ? 'tv.withVisitors' : 'tv.members')}</span>
        <small dir="ltr">
          {origin.replace(/^http:\/\//, '')}
          <wbr />
          {pathname}
        </small>
      </p>
    </section>
  );
}

function TvHome({ url, ...inRoom }: InRoom & { url: string }) {
  const fullScreen = fullScreenButton();
  useTitle(t('title'));
  useEffect(focusStart, []);
  return (
    <main class="room tv-home">
      <header>
        <img src={logo} alt="" />
        <h1>{t('title')}</h1>
        {hasResults(inRoom.room) && <PodiumButton {...inRoom} />}
        {fullScreen && <Button {...fullScreen} appearance="icon" />}
        <Button appearance="icon" icon="home" label={t('tv.lobby')} onClick={() => navigate(LOBBY)} />
      </header>
      <div class="tv-games">
        <SeriesCard {...inRoom} />
        <GameGrid {...inRoom} />
      </div>
      <div class="tv-people">
        <JoinCard url={url} />
        <Standings {...inRoom} />
      </div>
      <OfflineNote />
    </main>
  );
}

const placeOf = ({ id, sharedAt }: MatchSummary) => `${id} ${sharedAt}`;

/** The match that was last put on the big screen, until it is set aside by hand or by anything that the room does. */
function useSharedMatch({ room }: InRoom) {
  const matches = useBigScreen();
  const [setAside, setSetAside] = useState<readonly string[]>([]);
  const leave = () => setSetAside(matches?.map(placeOf) ?? []);
  const present = room.people.filter(({ presence }) => presence !== 'left').length;
  useEffect(() => {
    if (present > 0) leave();
  }, [present, room.round?.number, matches === null]);
  return { match: matches?.find((each) => !setAside.includes(placeOf(each))), leave };
}

function BetweenGames({ url, ...inRoom }: InRoom & { url: string }) {
  const { match, leave } = useSharedMatch(inRoom);
  if (!match) return <TvHome {...inRoom} url={url} />;
  return (
    <Watched key={match.id} match={match}>
      <Button appearance="icon" icon="games" label={t('title')} onClick={leave} />
    </Watched>
  );
}

function OpenRoom({ code, url, onClosed }: { code: string; url: string; onClosed: () => void }) {
  const live = useLiveRoom(code, true);
  const [room, isClosed] = [live.room.value, live.isClosed.value];
  useEffect(() => void (isClosed && onClosed()), [isClosed]);
  if (!room) return <Spinner />;
  return (
    <Evening live={live} room={room} aside={<JoinCard url={url} />}>
      <BetweenGames live={live} room={room} url={url} />
    </Evening>
  );
}

/** The TV's home. It always has a room, and opens another when that one closes. */
export function TvPage() {
  useNight();
  // Nobody may be holding the remote, so any failure is tried again.
  const opened = useLoaded(() => api('POST /rooms'), [], { retryIf: () => true });
  if (opened.status === 'loading') return <Spinner />;
  if (opened.status === 'failed') return <Failure error={opened.error} retry={opened.reload} />;
  return <OpenRoom key={opened.value.code} {...opened.value} onClosed={opened.reload} />;
}
