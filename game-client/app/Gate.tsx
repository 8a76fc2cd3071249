import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { ApiError, isOutage, playAs, refusedEntry } from '../net/api.js';
import { watchAwards } from '../honours/herald.js';
import { startOutbox } from '../net/outbox.js';
import { watchWaiting } from '../net/waiting.js';
import { keepOffline } from '../offline/install.js';
import { whoIsHere } from '../offline/last-visitor.js';
import { Failure, Spinner } from '../ui/Notice.js';
import { adoptLanguage, insistOnLanguage } from '../words/words.js';
import { currentUser, isGuest, isHouseholder, session } from './session.js';
import { SignedOut, SwitchedOff } from './SignedOut.js';
import { useLoaded } from './useLoaded.js';

async function signIn(): Promise<void> {
  if (session.peek()) return;
  const found = await whoIsHere();
  if (isHouseholder(found)) playAs(found.user.id);
  await (isHouseholder(found) ? insistOnLanguage : adoptLanguage)(found.user.lang);
  session.value = found;
}

function SignedIn({ children }: { children: ComponentChildren }) {
  useEffect(startOutbox, []);
  useEffect(() => (isGuest() ? undefined : watchAwards()), []);
  useEffect(() => (isGuest() ? undefined : keepOffline()), []);
  useEffect(() => watchWaiting(currentUser().id), []);
  return <>{children}</>;
}

/** Shows its children only to someone whom the host knows. */
export function Gate({ children }: { children: ComponentChildren }) {
  const entry = useLoaded(signIn, [], isOutage);
  if (refusedEntry.value) return <SignedOut refusal={refusedEntry.value} />;
  if (entry.status === 'failed') {
    const isOff = entry.error instanceof ApiError && entry.error.status === 404;
    return isOff ? <SwitchedOff /> : <Failure error={entry.error} retry={entry.retry} />;
  }
  return session.value ? <SignedIn key={session.value.user.id}>{children}</SignedIn> : <Spinner />;
}
