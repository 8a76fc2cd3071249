import { useState } from 'preact/hooks';
import drifting from '../../assets/art/shell/drifting.svg';
import type { HouseholdStatus } from '../../host/wire/index.js';
import { useLoaded } from '../app/useLoaded.js';
import { api, isOutage } from '../net/api.js';
import { Button } from '../ui/Button.js';
import { Failure, Spinner } from '../ui/Notice.js';
import { doorPath, fetchThisDevice, t } from './door.js';
import { PlayerPicker } from './PlayerPicker.js';
import { Porch } from './Porch.js';
import { TvCodeCard } from './TvCodeCard.js';

const lookAround = () => Promise.all([api.get<HouseholdStatus>(doorPath('/status')), fetchThisDevice()]);

/** What a household shows a device on which nobody is playing. */
export function Doorstep() {
  const [byCode, setByCode] = useState(false);
  const found = useLoaded(lookAround, [], isOutage);
  if (found.status === 'loading') return <Spinner />;
  if (found.status === 'failed') return <Failure error={found.error} retry={found.retry} />;
  const [{ hasAdmin }, { kind, members, player }] = found.value;
  if (byCode) {
    return (
      <Porch title={t('tv.title')}>
        <TvCodeCard />
        <Button label={t('back')} onClick={() => setByCode(false)} />
      </Porch>
    );
  }
  if (members.length > 0) {
    return (
      <Porch title={t('shared.title')}>
        <PlayerPicker members={members} player={player} />
        {kind === 'tv' && <Button icon="plus" label={t('shared.add')} onClick={() => setByCode(true)} />}
      </Porch>
    );
  }
  const state = hasAdmin ? 'stranger' : 'unset';
  return (
    <Porch title={t(`${state}.title`)} picture={<img class="porch-art" src={drifting} alt="" />}>
      <p>{t(`${state}.text`)}</p>
      {hasAdmin && (
        <Button look="primary" icon="tv" start label={t('tv.start')} onClick={() => setByCode(true)} />
      )}
    </Porch>
  );
}
