import { Link } from 'wouter-preact';
import type { Roster } from '../../host/wire/index.js';
import { lazyPart } from '../app/lazy.js';
import { preferLanguage, preferTheme } from '../app/preferences.js';
import { ADMIN } from '../app/routes.js';
import { currentUser, isGuest, isHouseholder, me } from '../app/session.js';
import { paletteOf, theme, THEMES } from '../app/theme.js';
import { chooseTypeSize, TYPE_SIZES, typeSize } from '../app/type-size.js';
import { useLoaded } from '../app/useLoaded.js';
import { api } from '../net/api.js';
import { Avatar } from '../ui/Avatar.js';
import { Choice } from '../ui/Choice.js';
import { Dialog } from '../ui/Dialog.js';
import { Icon } from '../ui/Icon.js';
import { notifyError } from '../ui/notify.js';
import { language, t } from '../words/words.js';
import { LanguageChoice } from './LanguageChoice.js';

const AccountMenu = lazyPart(
  async () => (await import('../household/AccountMenu.js')).AccountMenu,
  'household',
);

const MailButton = lazyPart(async () => (await import('../mail/MailButton.js')).MailButton, 'mail');
const HomeMenu = lazyPart(async () => (await import('../gateway/HomeMenu.js')).HomeMenu, 'gateway');

function DevFamily() {
  const roster = useLoaded(() => api.get<Roster>('/api/games/members'), []);
  if (roster.status !== 'ready') return null;
  const become = (id: string) => {
    document.cookie = `isputnik_dev_user=${encodeURIComponent(id)}; path=/; samesite=lax`;
    location.reload();
  };
  const options = roster.value.members.map((member) => ({
    id: member.id,
    label: member.name,
    picture: <Avatar {...member} />,
  }));
  return <Choice label={t('person.playAs')} options={options} value={currentUser().id} onChange={become} />;
}

export function PersonMenu({ onClose }: { onClose: () => void }) {
  const { auth, user } = me();
  const themes = THEMES.map((id) => ({
    id,
    label: t(`themes.${id}`),
    picture: <span class="swatch" data-theme={paletteOf(id)} />,
  }));
  return (
    <Dialog title={user.name} onClose={onClose}>
      <div class="menu-list person-menu">
        {user.role === 'admin' && (
          <Link class="button" href={ADMIN} onClick={onClose}>
            <Icon name="sliders" />
            {t('person.admin')}
          </Link>
        )}
        {me().mail && user.role !== 'guest' && <MailButton />}
        {isHouseholder(me()) && <AccountMenu />}
      </div>
      <LanguageChoice value={language.value} onChange={(id) => void preferLanguage(id).catch(notifyError)} />
      <Choice
        label={t('person.type.label')}
        options={TYPE_SIZES.map((id) => ({ id, label: t(`person.type.${id}`) }))}
        value={typeSize.value}
        onChange={chooseTypeSize}
      />
      {auth !== 'gateway' && (
        <Choice
          label={t('person.theme')}
          options={themes}
          value={theme.value}
          onChange={(id) => void preferTheme(id).catch(notifyError)}
        />
      )}
      {auth === 'gateway' && !isGuest() && <HomeMenu />}
      {auth === 'dev' && <DevFamily />}
    </Dialog>
  );
}
