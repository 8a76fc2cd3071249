import './gateway.css';
import { currentUser } from '../../platform/session/session.js';
import { Button } from '../../platform/ui/Button.js';
import { t } from '../../platform/words/words.js';
import { signOutOfHome } from './home.js';

const PAGES = ['profile', 'for-you', 'likes', 'bookmarks', 'quotes', 'collections', 'tags', 'about', 'help'];

/** The person's own pages in isputnik.home. */
export function HomeMenu() {
  return (
    <>
      <nav class="home-pages" aria-label="iSputnik">
        {PAGES.map((page) => (
          <a key={page} class="button" href={`/${page}`}>
            {t(`gateway:pages.${page}`)}
          </a>
        ))}
        {currentUser().role === 'admin' && (
          <a class="button" href="/control/overview">
            {t('gateway:control')}
          </a>
        )}
      </nav>
      <Button icon="exit" label={t('signOut')} onClick={() => void signOutOfHome()} />
    </>
  );
}
