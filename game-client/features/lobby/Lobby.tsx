import { useEffect } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { games } from '../../../scenes/registry.js';
import { MATCH_LIST } from '../../platform/routes.js';
import { currentUser, me, runsHousehold } from '../../platform/session/session.js';
import { waiting } from '../../platform/sync/waiting.js';
import { Icon } from '../../platform/ui/Icon.js';
import { lazyPart } from '../../platform/ui/lazy.js';
import { t } from '../../platform/words/words.js';
import { DroppedNotice } from '../../shell/chrome/outbox-notices.js';
import { Page } from '../../shell/chrome/Page.js';
import { useAddress } from '../../shell/chrome/TabBar.js';
import { ArcadeBoard } from '../arcade/ArcadeBoard.js';
import { SharedMatches } from '../big-screen/SharedMatches.js';
import { FamilyCall } from '../household/FamilyCall.js';
import { RoomBanner } from '../room/RoomBanner.js';
import { BackupWatch } from '../upkeep/BackupWatch.js';
import { GameTile } from './GameTile.js';
import { MatchGroups } from './MatchGroups.js';
import './lobby.css';

const MoveBanner = lazyPart(async () => (await import('../address/MoveBanner.js')).MoveBanner, 'address');

function Greeting() {
  const count = waiting.value.size;
  return (
    <section class="horizon greeting">
      <h1>{t('lobby.hello', { name: currentUser().name })}</h1>
      {count > 0 ? (
        <Link class="greeting-call" href={MATCH_LIST}>
          {t('waiting', { count })}
          <Icon name="forward" />
        </Link>
      ) : (
        <p>{t('lobby.whatNow')}</p>
      )}
    </section>
  );
}

export function Lobby() {
  const address = useAddress();
  useEffect(() => {
    const section = document.getElementById(location.hash.slice(1));
    if (section) section.scrollIntoView();
    else window.scrollTo(0, 0);
    section?.focus({ preventScroll: true });
  }, [address]);
  return (
    <Page>
      <Greeting />
      {(me().appUrl ?? location.origin) !== location.origin && <MoveBanner />}
      <RoomBanner />
      <DroppedNotice />
      {currentUser().role === 'admin' && <BackupWatch />}
      {runsHousehold() && <FamilyCall />}

      <ul class="tiles" aria-label={t('games')}>
        {games.map((entry) => (
          <GameTile key={entry.id} entry={entry} />
        ))}
      </ul>
      <MatchGroups />
      <SharedMatches />
      <ArcadeBoard />
    </Page>
  );
}
