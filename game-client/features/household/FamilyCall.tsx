import { Link } from 'wouter-preact';
import { ADMIN } from '../../platform/routes.js';
import { useLoaded } from '../../platform/sync/query.js';
import { fetchOthers } from '../../platform/sync/roster.js';
import { Icon } from '../../platform/ui/Icon.js';
import { t } from '../../platform/words/words.js';

export function AddFamilyLink() {
  return (
    <Link class="button primary" href={`${ADMIN}#members`}>
      <Icon name="invite" />
      {t('family.add')}
    </Link>
  );
}

/** In the lobby of an admin who is still alone. */
export function FamilyCall() {
  const others = useLoaded(fetchOthers, []);
  if (others.status !== 'ready' || others.value.length > 0) return null;
  return (
    <section class="callout">
      <p>
        <b>{t('family.title')}</b> {t('family.text')}
      </p>
      <AddFamilyLink />
    </section>
  );
}
