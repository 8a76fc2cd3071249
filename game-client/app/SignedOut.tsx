import { useEffect } from 'preact/hooks';
import type { ApiError } from '../platform/net/api.js';
import { LOBBY, roomCodeIn } from '../platform/routes.js';
import { lazyPage } from '../platform/ui/lazy.js';
import { Notice, Spinner } from '../platform/ui/Notice.js';
import { t } from '../platform/words/words.js';

const SignInPage = lazyPage(
  async () => (await import('../features/household/SignInPage.js')).SignInPage,
  'household',
);

export const VisitorPage = lazyPage(
  async () => (await import('../features/room/VisitorPage.js')).VisitorPage,
  'room',
);

export function DeadGuestLink() {
  return <Notice title={t('signedOut.guest.title')} text={t('signedOut.guest.text')} />;
}

/** Home answers 404 when it keeps the games from someone. */
export function SwitchedOff() {
  return (
    <Notice title={t('signedOut.off.title')} text={t('signedOut.off.text')}>
      <a class="button primary" href="/">
        {t('tabs.home')}
      </a>
    </Notice>
  );
}

function StartAgain() {
  useEffect(() => location.replace(LOBBY), []);
  return <Spinner />;
}

/** What a 401 means, and the way back in. */
export function SignedOut({ refusal: { guest, reason } }: { refusal: ApiError }) {
  const room = roomCodeIn(location.pathname);
  if (room && ['household-signed-out', 'guest-link-dead'].includes(reason ?? ''))
    return <VisitorPage code={room} />;
  if (guest) return <DeadGuestLink />;
  if (reason === 'household-signed-out') return <SignInPage />;
  if (reason === 'household-switched') return <StartAgain />;
  // Signing in again cannot help a request that came past home, or with the wrong secret.
  if (reason?.startsWith('gateway-')) {
    return <Notice title={t('signedOut.bypassed.title')} text={t('signedOut.bypassed.text')} />;
  }
  const here = encodeURIComponent(location.pathname + location.search);
  return (
    <Notice title={t('signedOut.home.title')} text={t('signedOut.home.text')}>
      <a class="button primary" href={`/login?next=${here}`}>
        {t('signedOut.signIn')}
      </a>
    </Notice>
  );
}
