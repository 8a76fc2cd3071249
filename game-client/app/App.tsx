import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { Redirect, Route, Switch, useLocation, useRoute } from 'wouter-preact';
import { findGame } from '../../scenes/registry.js';
import { Lobby } from '../features/lobby/Lobby.js';
import { joinedRoom } from '../features/room/joined.js';
import { question } from '../platform/net/api.js';
import {
  ADMIN,
  BOARD,
  BRING_IN,
  BROUGHT_GAME,
  HISTORY,
  APPROVE_TV,
  BIG_SCREEN,
  roomCodeIn,
  roomPath,
} from '../platform/routes.js';
import { currentUser, isGuest, me } from '../platform/session/session.js';
import { useLoaded } from '../platform/sync/query.js';
import { lazyPage, lazyPart } from '../platform/ui/lazy.js';
import { Failure, NotFound } from '../platform/ui/Notice.js';
import { Toasts } from '../platform/ui/Toasts.js';
import { adoptLanguage, language } from '../platform/words/words.js';
import { GameRoute } from './GameRoute.js';
import { Gate } from './Gate.js';
import { DeadGuestLink, VisitorPage } from './SignedOut.js';
import '../platform/session/theme.js';
import '../platform/session/type-size.js';

const BoardPage = lazyPage(
  async () => (await import('../features/family-board/BoardPage.js')).BoardPage,
  'board',
  'awards',
);
const AdminPage = lazyPage(async () => (await import('../features/admin/AdminPage.js')).AdminPage, 'admin');
const LinkPage = lazyPage(
  async () => (await import('../features/household/LinkPage.js')).LinkPage,
  'household',
);
const ArrivalPage = lazyPage(
  async () => (await import('../features/address/ArrivalPage.js')).ArrivalPage,
  'address',
);
const ApproveTvPage = lazyPage(
  async () => (await import('../features/household/ApproveTvPage.js')).ApproveTvPage,
  'household',
);
const BigScreenPage = lazyPage(
  async () => (await import('../features/big-screen/BigScreenPage.js')).BigScreenPage,
  'sofa',
  'table',
);
const TvPage = lazyPage(async () => (await import('../features/room/TvPage.js')).TvPage, 'room', 'table');
const RoomPage = lazyPage(
  async () => (await import('../features/room/RoomPage.js')).RoomPage,
  'room',
  'table',
);
const RoomFollower = lazyPart(async () => (await import('../features/room/RoomFollower.js')).RoomFollower);
const GuestLobby = lazyPage(
  async () => (await import('../features/lobby/GuestLobby.js')).GuestLobby,
  'household',
);
const Question = lazyPart(async () => (await import('../shell/account/Question.js')).Question, 'household');
const HistoryPage = lazyPage(
  async () => (await import('../features/history/HistoryPage.js')).HistoryPage,
  'history',
  'table',
);
const BringPage = lazyPage(
  async () => (await import('../features/bring-in/BringPage.js')).BringPage,
  'notation',
);
const BroughtPage = lazyPage(
  async () => (await import('../features/bring-in/BroughtPage.js')).BroughtPage,
  'notation',
  'history',
  'table',
);
const MistakesPage = lazyPage(
  async () => (await import('../features/tactics/MistakesPage.js')).MistakesPage,
  'tactics',
  'puzzles',
  'table',
);
const ReplayPage = lazyPage(
  async () => (await import('../features/history/ReplayPage.js')).ReplayPage,
  'history',
  'table',
);
const AnalysisPage = lazyPage(
  async () => (await import('../features/analysis/AnalysisPage.js')).AnalysisPage,
  'analysis',
  'history',
  'table',
);
const LessonsPage = lazyPage(
  async () => (await import('../features/lessons/LessonsPage.js')).LessonsPage,
  'lessons',
  'table',
);

/** A guest has their one match, and the games for one player, which keep their results on the device. */
function isOpenToGuest(game = '', match?: string): boolean {
  const kind = findGame(game)?.kind;
  return match ? match === currentUser().guestMatch : kind === 'arcade' || kind === 'puzzle';
}

function Inside() {
  const [, page] = useRoute(/^\/games\/(?<game>[^/]+)(?:\/m\/(?<match>[^/]+))?\/?$/);
  const room = roomCodeIn(useLocation()[0]);
  const { guestRoom } = currentUser();
  if (room && (!isGuest() || room === guestRoom)) return <RoomPage key={room} code={room} />;
  if (room && me().auth === 'household') return <VisitorPage code={room} />;
  if (guestRoom) return <Redirect to={roomPath(guestRoom)} replace />;
  if (isGuest() && !isOpenToGuest(page?.game, page?.match)) return <GuestLobby />;
  return (
    <>
      {joinedRoom().code && <RoomFollower />}
      <Switch>
        <Route path="/games" component={Lobby} />
        <Route path={BOARD} component={BoardPage} />
        <Route path={APPROVE_TV} component={ApproveTvPage} />
        <Route path={BIG_SCREEN} component={TvPage} />
        <Route path="/games/tv/:match">{({ match }) => <BigScreenPage matchId={match} />}</Route>
        <Route path={ADMIN} component={AdminPage} />
        <Route path={HISTORY} component={HistoryPage} />
        <Route path={BRING_IN} component={BringPage} />
        <Route path={BROUGHT_GAME} component={BroughtPage} />
        <Route path="/games/:game/analysis">{({ game }) => <AnalysisPage game={game} />}</Route>
        <Route path="/games/:game/replay/:id">{({ game, id }) => <ReplayPage game={game} id={id} />}</Route>
        <Route path="/games/:game/mistakes">{({ game }) => <MistakesPage game={game} />}</Route>
        <Route path="/games/:game/learn/:lesson?">
          {({ game, lesson }) => <LessonsPage game={game} lesson={lesson} />}
        </Route>
        <Route path="/games/:game/m/:match">
          {({ game, match }) => <GameRoute key={match} game={game} match={match} />}
        </Route>
        <Route path="/games/:game">{({ game }) => <GameRoute key={game} game={game} />}</Route>
        <Route component={NotFound} />
      </Switch>
    </>
  );
}

function Pages() {
  const [crash] = useErrorBoundary((error) => console.error(error)) as [unknown, () => void];
  const [, link] = useRoute(/^\/games\/(?:setup|join)\/(?<token>[^/]+)/);
  if (crash) return <Failure error={crash} retry={() => location.reload()} />;
  // A guest link that works never gets this far: the front door leads it on to its match.
  if (location.pathname.startsWith('/games/guest/')) return <DeadGuestLink />;
  if (location.pathname === '/games/move') return <ArrivalPage />;
  if (link?.token) return <LinkPage token={link.token} />;
  return (
    <Gate>
      <Inside />
    </Gate>
  );
}

function OpenQuestion() {
  const asked = question.value;
  return asked && <Question key={asked.reason} {...asked} onClose={() => asked.answer(false)} />;
}

export function App() {
  const words = useLoaded(() => adoptLanguage(), []);
  // The page's own notice shows by itself after a few seconds, and stays for as long as there are no words.
  useLayoutEffect(() => {
    if (words.status === 'ready') document.getElementById('unloaded')?.remove();
  }, [words]);
  if (words.status !== 'ready') return null;
  return (
    <>
      <Pages key={language.value} />
      <OpenQuestion />
      <Toasts />
    </>
  );
}
