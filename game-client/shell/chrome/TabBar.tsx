import { Link } from 'wouter-preact';
import { useLocationProperty } from 'wouter-preact/use-browser-location';
import { BOARD, HISTORY, LOBBY, MATCH_LIST } from '../../platform/routes.js';
import { me } from '../../platform/session/session.js';
import { waiting } from '../../platform/sync/waiting.js';
import { Icon } from '../../platform/ui/Icon.js';
import { t } from '../../platform/words/words.js';
import { Badge } from '../../platform/ui/Badge.js';

export const useAddress = (): string => useLocationProperty(() => location.pathname + location.hash);

/** Shown on phones only. */
export function TabBar() {
  const address = useAddress();
  const current = (href: string) => (address === href ? 'page' : undefined);
  return (
    <nav class="tab-bar" aria-label={t('tabs.label')}>
      {me().auth === 'gateway' && (
        <a href="/">
          <Icon name="home" />
          {t('tabs.home')}
        </a>
      )}
      <Link href={LOBBY} aria-current={current(LOBBY)}>
        <Icon name="games" />
        {t('games')}
      </Link>
      <Link href={MATCH_LIST} aria-current={current(MATCH_LIST)}>
        <Icon name="people" />
        {t('tabs.matches')}
        <Badge count={waiting.value.size} />
      </Link>
      <Link href={HISTORY} aria-current={current(HISTORY)}>
        <Icon name="clock" />
        {t('tabs.history')}
      </Link>
      <Link href={BOARD} aria-current={current(BOARD)}>
        <Icon name="trophy" />
        {t('tabs.board')}
      </Link>
    </nav>
  );
}
