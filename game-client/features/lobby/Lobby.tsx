import { useEffect } from 'preact/hooks';
import { currentUser, me, runsHousehold } from '../../platform/session/session.js';
import { useAnswer } from '../../platform/sync/query.js';
import { lazyPart } from '../../platform/ui/lazy.js';
import { t } from '../../platform/words/words.js';
import { DroppedNotice } from '../../shell/chrome/outbox-notices.js';
import { Page } from '../../shell/chrome/Page.js';
import { useAddress } from '../../shell/chrome/TabBar.js';
import { ArcadeBoard } from '../arcade/ArcadeBoard.js';
import { SharedMatches } from '../big-screen/SharedMatches.js';
import { FamilyCall } from '../household/FamilyCall.js';
import { offeredGames } from '../puzzles/tactics-entries.js';
import { RoomBanner } from '../room/RoomBanner.js';
import { BackupWatch } from '../upkeep/BackupWatch.js';
import { Dailies } from './Dailies.js';
import { GameTile } from './GameTile.js';
import { MatchGroups, OWN_MATCHES } from './MatchGroups.js';
import { Unfinished } from './Unfinished.js';
import { Waiting } from './Waiting.js';
import './lobby.css';
import './today.css';

const MoveBanner = lazyPart(async () => (await import('../address/MoveBanner.js')).MoveBanner, 'address');

export function Lobby() {
  const address = useAddress();
  const list = useAnswer('GET /matches', { live: OWN_MATCHES });
  const isLoading = list.status === 'loading';
  useEffect(() => {
    const section = document.getElementById(location.hash.slice(1));
    if (section) section.scrollIntoView();
    else window.scrollTo(0, 0);
    section?.focus({ preventScroll: true });
    // What waits comes in above a section, and moves it.
  }, [address, location.hash && isLoading]);
  return (
    <Page>
      <Waiting matches={list.value?.matches} isLoading={isLoading} />
      {(me().appUrl ?? location.origin) !== location.origin && <MoveBanner />}
      <RoomBanner />
      <DroppedNotice />
      {currentUser().role === 'admin' && <BackupWatch />}
      {runsHousehold() && <FamilyCall />}

      <Unfinished />
      <Dailies />
      <section class="today-section">
        <header>
          <h2>{t('games')}</h2>
        </header>
        <ul class="tiles" aria-label={t('games')}>
          {offeredGames().map((entry) => (
            <GameTile key={entry.id} entry={entry} />
          ))}
        </ul>
      </section>
      <MatchGroups />
      <SharedMatches />
      <ArcadeBoard />
    </Page>
  );
}
