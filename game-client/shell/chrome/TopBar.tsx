import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import logo from '../../../assets/art/shell/logo.svg';
import { lazyPart } from '../../platform/ui/lazy.js';
import { BOARD, LOBBY } from '../../platform/routes.js';
import { currentUser, isGuest, me } from '../../platform/session/session.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Icon } from '../../platform/ui/Icon.js';
import { t } from '../../platform/words/words.js';
import { PersonMenu } from './lazy-person-menu.js';
import { SoundSwitch } from './SoundSwitch.js';

const HomeNav = lazyPart(async () => (await import('../gateway/HomeNav.js')).HomeNav, 'gateway');

export function TopBar() {
  const [menuOpen, setMenuOpen] = useState(false);
  const { id, name } = currentUser();
  return (
    <header class="top-bar">
      <Link class="brand" href={LOBBY}>
        <img src={logo} alt="" />
        <span>
          <b>iSputnik</b> {t('games')}
        </span>
      </Link>
      {me().auth === 'gateway' && !isGuest() && <HomeNav />}
      {!isGuest() && (
        <Link
          class="button quiet board-link"
          href={BOARD}
          aria-label={t('lobby.board')}
          title={t('lobby.board')}
        >
          <Icon name="trophy" />
          <span>{t('lobby.board')}</span>
        </Link>
      )}
      <SoundSwitch />
      <button
        type="button"
        class="button quiet person"
        aria-haspopup="dialog"
        onClick={() => setMenuOpen(true)}
      >
        <Avatar id={id} name={name} />
        <bdi>{isGuest() ? t('guestNamed', { name }) : name}</bdi>
        <Icon name="down" />
      </button>
      {menuOpen && <PersonMenu onClose={() => setMenuOpen(false)} />}
    </header>
  );
}
