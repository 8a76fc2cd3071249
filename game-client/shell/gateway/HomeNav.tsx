import './gateway.css';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { LOBBY } from '../../platform/routes.js';
import { currentUser } from '../../platform/session/session.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Badge } from '../../platform/ui/Badge.js';
import { waiting } from '../../platform/sync/waiting.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { Icon } from '../../platform/ui/Icon.js';
import { language, t } from '../../platform/words/words.js';
import { fetchCounts, fetchSections, readSections, type Library } from './home.js';

const ICONS = { audiobooks: 'sound', ebooks: 'book', gallery: 'picture', videos: 'tv' } as const;

function Libraries({ libraries, onClose }: { libraries: readonly Library[]; onClose: () => void }) {
  const loaded = useLoaded(() => fetchCounts(libraries), [libraries.join()]);
  const counts = loaded.status === 'ready' ? loaded.value : {};
  return (
    <Dialog title={t('gateway:libraries')} onClose={onClose} class="libraries">
      <div class="menu-list">
        {libraries.map((id) => (
          <a key={id} class="button" href={`/${id}`}>
            <Icon name={ICONS[id]} />
            {t(`gateway:library.${id}`)} <small>{counts[id]?.toLocaleString(language.value)}</small>
          </a>
        ))}
        <Link class="button primary" href={LOBBY} data-start="" onClick={onClose}>
          <Icon name="games" />
          {t('games')}
        </Link>
      </div>
    </Dialog>
  );
}

/** The links of isputnik.home's own top bar, so that the games read as one more section of it. */
export function HomeNav() {
  const [open, setOpen] = useState(false);
  const loaded = useLoaded(fetchSections, []);
  const { libraries, family } = loaded.status === 'ready' ? loaded.value : readSections();
  return (
    <nav class="home-nav" aria-label="iSputnik">
      <a class="button quiet" href="/">
        {t('tabs.home')}
      </a>
      <button
        type="button"
        class="button quiet"
        aria-current
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {t('games')}
        <Badge count={waiting.value.size} />
        <Icon name="down" />
      </button>
      {family && (
        <a class="button quiet" href={family}>
          {t('gateway:family')}
        </a>
      )}
      {currentUser().role === 'admin' && (
        <a class="button quiet bare" href="/control/overview" title={t('gateway:control')}>
          <Icon name="sliders" />
          <span class="visually-hidden">{t('gateway:control')}</span>
        </a>
      )}
      {open && <Libraries libraries={libraries} onClose={() => setOpen(false)} />}
    </nav>
  );
}
