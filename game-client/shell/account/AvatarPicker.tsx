import { useState } from 'preact/hooks';
import type { AvatarName, Person } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { avatarOf, refreshAvatars } from '../../platform/sync/avatars.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Avatar, AVATAR_NAMES } from '../../platform/ui/Avatar.js';
import { Dialog } from '../../platform/ui/Dialog.js';
import { Icon } from '../../platform/ui/Icon.js';
import { Failure } from '../../platform/ui/Notice.js';
import { notifyError } from '../../platform/ui/notify.js';
import { wordsIn } from '../../platform/words/words.js';
import './avatars.css';

const t = wordsIn('avatars');

/** One tap on a picture makes it the member's. */
function AvatarDialog({ member: { id, name }, onClose }: { member: Person; onClose: () => void }) {
  const choice = useLoaded(() => api('GET /members/:id/avatar', { id }), [id]);
  const [isSaving, setSaving] = useState(false);
  const choose = async (avatar: AvatarName) => {
    setSaving(true);
    try {
      await api('POST /members/:id/avatar', { id, body: { avatar } });
      await refreshAvatars();
      onClose();
    } catch (error) {
      notifyError(error);
      choice.reload();
      setSaving(false);
    }
  };
  return (
    <Dialog title={t('title', { name })} onClose={onClose} class="avatar-dialog">
      {choice.status === 'failed' ? (
        <Failure error={choice.error} retry={choice.reload} />
      ) : (
        <div class="avatar-grid">
          {AVATAR_NAMES.map((avatar) => {
            const isTaken = choice.value?.taken.includes(avatar) === true;
            const label = t(`names.${avatar}`);
            return (
              <button
                key={avatar}
                type="button"
                title={isTaken ? t('taken', { avatar: label }) : label}
                aria-label={isTaken ? t('taken', { avatar: label }) : label}
                aria-pressed={avatar === choice.value?.avatar}
                aria-disabled={isTaken}
                data-start={avatar === avatarOf(id) ? '' : undefined}
                onClick={() => !isTaken && !isSaving && void choose(avatar)}
              >
                <Avatar id={id} name={name} avatar={avatar} />
                {isTaken && <Icon name="lock" />}
                {avatar === choice.value?.avatar && <Icon name="check" />}
              </button>
            );
          })}
        </div>
      )}
    </Dialog>
  );
}

/** A member's avatar, large, which opens the choice of another. */
export function AvatarPicker({ member }: { member: Person }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button avatar-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Avatar id={member.id} name={member.name} />
        <span>{t('change')}</span>
        <Icon name="edit" />
      </button>
      {isOpen && <AvatarDialog member={member} onClose={() => setOpen(false)} />}
    </>
  );
}
