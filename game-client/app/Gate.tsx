import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { navigate } from 'wouter-preact/use-browser-location';
import { watchAwards } from '../features/family-board/new-awards.js';
import { ApiError, isOutage, playAs, playAsGuest, refusedEntry } from '../platform/net/api.js';
import { BIG_SCREEN, LOBBY } from '../platform/routes.js';
import { isGuest, isHouseholder, me, session } from '../platform/session/session.js';
import { followAvatars } from '../platform/sync/avatars.js';
import { startOutbox } from '../platform/sync/outbox.js';
import { useLoaded } from '../platform/sync/query.js';
import { isChildAsking, waitingQuery } from '../platform/sync/waiting.js';
import { lazyPage, lazyPart } from '../platform/ui/lazy.js';
import { Failure, Spinner } from '../platform/ui/Notice.js';
import { adoptLanguage, insistOnLanguage } from '../platform/words/words.js';
import { lockMustWait, watchIdleness } from '../shell/account/idle-lock.js';
import { watchOutbox } from '../shell/chrome/outbox-notices.js';
import { pageNotice, watchAttention } from '../shell/notices/attention.js';
import { askWhoIsHere, isArriving } from './arrival.js';
import { keepOffline, offerHomesApp } from './install.js';
import { keepShelf } from './keep-shelf.js';
import { SignedOut, SwitchedOff } from './SignedOut.js';

const ChildTime = lazyPage(
  async () => (await import('../features/children/ChildTime.js')).ChildTime,
  'children',
);
const TimeRequest = lazyPart(
  async () => (await import('../features/children/TimeRequest.js')).TimeRequest,
  'children',
);

const NoticeBanner = lazyPart(async () => (await import('../shell/notices/NoticeBanner.js')).NoticeBanner);

async function signIn(): Promise<void> {
  if (session.peek()) return;
  const found = await askWhoIsHere();
  if (isHouseholder(found)) playAs(found.user.id);
  else playAsGuest(found.auth === 'household' ? found.user.guestMatch : undefined);
  await (isHouseholder(found) ? insistOnLanguage : adoptLanguage)(
    found.user.guestRoom ? '' : found.user.lang,
  );
  if (found.onTv && location.pathname === LOBBY) navigate(BIG_SCREEN, { replace: true });
  session.value = found;
}

/** What every page keeps up with, though none needs it in order to open. */
function Background() {
  useEffect(followAvatars, []);
  useEffect(() => (isGuest() ? undefined : watchAwards()), []);
  useEffect(() => (isGuest() ? undefined : keepShelf()), []);
  useEffect(() => waitingQuery.watch(), []);
  return null;
}

function SignedIn({ children }: { children: ComponentChildren }) {
  useEffect(startOutbox, []);
  useEffect(watchOutbox, []);
  useEffect(offerHomesApp, []);
  useEffect(() => (isGuest() ? undefined : keepOffline()), []);
  useEffect(() => (isHouseholder(me()) ? watchIdleness() : undefined), []);
  useEffect(() => (isGuest() || me().onTv ? undefined : watchAttention()), []);
  return (
    <>
      {me().user.child ? <ChildTime>{children}</ChildTime> : children}
      {!isArriving.value && <Background />}
      {isChildAsking.value && <TimeRequest />}
      {pageNotice.value && <NoticeBanner notice={pageNotice.value} />}
    </>
  );
}

/** Shows its children only to someone whom the host knows. */
export function Gate({ children }: { children: ComponentChildren }) {
  const entry = useLoaded(signIn, [], { retryIf: isOutage });
  const refusal = refusedEntry.value;
  if (refusal && !lockMustWait(refusal)) return <SignedOut refusal={refusal} />;
  if (entry.status === 'failed') {
    const isOff = entry.error instanceof ApiError && entry.error.status === 404;
    return isOff ? <SwitchedOff /> : <Failure error={entry.error} retry={entry.reload} />;
  }
  return session.value ? <SignedIn key={session.value.user.id}>{children}</SignedIn> : <Spinner />;
}
