import { api } from '../../platform/net/api.js';
import { isLanOnly } from '../../platform/net/reach.js';
import { me } from '../../platform/session/session.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Warning } from '../../platform/ui/Form.js';
import { TextField } from '../../platform/ui/TextField.js';
import { MAX_NAME, t } from '../../shell/account/household.js';

/** Home has an address of its own for links, which shows only once one is made. */
async function willBeLanOnly(): Promise<boolean> {
  if (me().auth !== 'household') return false;
  return isLanOnly((await api('GET /api/household/status')).appUrl ?? location.origin);
}

/** The part of the Invite form for someone outside the family. */
export function GuestFields({ name, onChange }: { name: string; onChange: (name: string) => void }) {
  const lanOnly = useLoaded(willBeLanOnly, []);
  return (
    <div class="form">
      <TextField label={t('guest.name')} value={name} max={MAX_NAME} onChange={onChange} />
      {lanOnly.status === 'ready' && lanOnly.value && <Warning text={t('guest.lanOnly')} />}
    </div>
  );
}
