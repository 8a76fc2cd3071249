import { Link } from 'wouter-preact';
import { api } from '../../platform/net/api.js';
import { ADMIN } from '../../platform/routes.js';
import { preferLanguage, preferTheme } from '../../platform/session/preferences.js';
import { currentUser, isGuest, isHouseholder, me } from '../../platform/session/session.js';
import { paletteOf, theme, THEMES } from '../../platform/session/theme.js';
import { chooseTypeSize, TYPE_SIZES, typeSize } from '../../platform/session/type-size.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Choice } from '../../platform/ui/Choice.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { Icon } from '../../platform/ui/Icon.js';
import { notifyError } from '../../platform/ui/notify.js';
import { language, t } from '../../platform/words/words.js';
import { AccountMenu } from '../account/AccountMenu.js';
import { AvatarPicker } from '../account/AvatarPicker.js';
import { HomeMenu } from '../gateway/HomeMenu.js';
import { NoticesButton } from '../notices/NoticesDialog.js';
import { LanguageChoice } from './LanguageChoice.js';

function DevFamily() {
  const roster = useLoaded(() => api('GET /api/games/members'), []);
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
      {!isGuest() && <AvatarPicker member={user} />}
      <div class="menu-list person-menu">
        {user.role === 'admin' && (
          <Link class="button" href={ADMIN} onClick={onClose}>
            <Icon name="sliders" />
            {t('person.admin')}
          </Link>
        )}
        {!isGuest() && <NoticesButton />}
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
