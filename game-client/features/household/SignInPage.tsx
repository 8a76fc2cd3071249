import { useState } from 'preact/hooks';
import drifting from '../../../assets/art/shell/drifting.svg';
import { api, isOutage } from '../../platform/net/api.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Button } from '../../platform/ui/Button.js';
import { Failure, Spinner } from '../../platform/ui/Notice.js';
import { fetchThisDevice, t } from '../../shell/account/household.js';
import { LinkField } from '../../shell/account/LinkField.js';
import { PlayerPicker } from '../../shell/account/PlayerPicker.js';
import { TvCodeCard } from '../../shell/account/TvCodeCard.js';
import { SignInLayout } from './SignInLayout.js';

const lookAround = () => Promise.all([api('GET /api/household/status'), fetchThisDevice()]);

/** What a household shows a device on which nobody is playing. */
export function SignInPage() {
  const [byCode, setByCode] = useState(false);
  const found = useLoaded(lookAround, [], { retryIf: isOutage });
  if (found.status === 'loading') return <Spinner />;
  if (found.status === 'failed') return <Failure error={found.error} retry={found.reload} />;
  const [{ hasAdmin }, { kind, members, player }] = found.value;
  if (byCode) {
    return (
      <SignInLayout title={t('tv.title')}>
        <TvCodeCard />
        <Button label={t('back')} onClick={() => setByCode(false)} />
      </SignInLayout>
    );
  }
  if (members.length > 0) {
    return (
      <SignInLayout title={t('shared.title')}>
        <PlayerPicker members={members} player={player} />
        {kind === 'tv' && <Button icon="plus" label={t('shared.add')} onClick={() => setByCode(true)} />}
      </SignInLayout>
    );
  }
  const state = hasAdmin ? 'stranger' : 'unset';
  return (
    <SignInLayout title={t(`${state}.title`)} picture={<img class="sign-in-art" src={drifting} alt="" />}>
      <p>{t(`${state}.text`)}</p>
      <LinkField />
      {hasAdmin && (
        <Button appearance="primary" icon="tv" start label={t('tv.start')} onClick={() => setByCode(true)} />
      )}
    </SignInLayout>
  );
}
