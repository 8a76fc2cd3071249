import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { refusedEntry, type ApiError } from '../net/api.js';
import { startOutbox } from '../net/outbox.js';
import { watchWaiting } from '../net/waiting.js';
import { keepOffline } from '../offline/install.js';
import { whoIsHere } from '../offline/last-visitor.js';
import { Failure, Notice, Spinner } from '../ui/Notice.js';
import { adoptLanguage, t } from '../words/words.js';
import { currentUser, isGuest, session } from './session.js';
import { useLoaded } from './useLoaded.js';

async function signIn(): Promise<void> {
  if (session.peek()) return;
  const found = await whoIsHere();
  await adoptLanguage(found.user.lang);
  session.value = found;
}

function SignedOut({ refusal }: { refusal: ApiError }) {
  const kind = refusal.guest ? 'guest' : refusal.reason === 'household-signed-out' ? 'household' : 'home';
  return (
    <Notice title={t(`signedOut.${kind}.title`)} text={t(`signedOut.${kind}.text`)}>
      {kind === 'home' && (
        <a class="button primary" href={`/login?next=${encodeURIComponent(location.pathname)}`}>
          {t('signedOut.signIn')}
        </a>
      )}
    </Notice>
  );
}

function SignedIn({ children }: { children: ComponentChildren }) {
  useEffect(startOutbox, []);
  useEffect(() => (isGuest() ? undefined : keepOffline()), []);
  useEffect(() => watchWaiting(currentUser().id), []);
  return <>{children}</>;
}

/** Shows its children only to someone whom the host knows. */
export function Gate({ children }: { children: ComponentChildren }) {
  const entry = useLoaded(signIn, []);
  if (refusedEntry.value) return <SignedOut refusal={refusedEntry.value} />;
  if (entry.status === 'failed') return <Failure error={entry.error} retry={entry.retry} />;
  return session.value ? <SignedIn key={session.value.user.id}>{children}</SignedIn> : <Spinner />;
}
