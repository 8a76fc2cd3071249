import './admin.css';
import { Link } from 'wouter-preact';
import { ADMIN } from '../../platform/routes.js';
import { me } from '../../platform/session/session.js';
import { Page } from '../../shell/chrome/Page.js';
import { useAddress } from '../../shell/chrome/TabBar.js';
import { Icon } from '../../platform/ui/Icon.js';
import { LobbyLink, Notice } from '../../platform/ui/Notice.js';
import { t } from '../../platform/words/words.js';
import { SECTIONS } from './sections.js';

export function AdminPage() {
  const address = useAddress();
  const { auth, user } = me();
  if (user.role !== 'admin') {
    return (
      <Notice title={t('admin:onlyAdmins.title')} text={t('admin:onlyAdmins.text')}>
        <LobbyLink />
      </Notice>
    );
  }
  const sections = SECTIONS.filter(({ only = auth }) => only === auth);
  const open = sections.find(({ id }) => address.endsWith(`#${id}`)) ?? sections[0];
  return (
    <Page title={t('person.admin')}>
      <h1 class="horizon admin-title">{t('person.admin')}</h1>
      <nav class="admin-tabs" aria-label={t('person.admin')}>
        {sections.map(({ id, icon }) => (
          <Link key={id} class="chip" href={`${ADMIN}#${id}`} replace aria-current={id === open?.id}>
            <Icon name={icon} />
            {t(`admin:sections.${id}`)}
          </Link>
        ))}
      </nav>
      {open && (
        <section key={open.id} class="admin-section" aria-label={t(`admin:sections.${open.id}`)}>
          <open.Body />
        </section>
      )}
    </Page>
  );
}
