import { useState } from 'preact/hooks';
import drifting from '../../../assets/art/shell/drifting.svg';
import flight from '../../../assets/art/shell/flight.svg';
import type { Person } from '../../../host/wire/index.js';
import { api, ApiError, isOutage } from '../../platform/net/api.js';
import { explain } from '../../platform/net/errors.js';
import { LOBBY } from '../../platform/routes.js';
import { useLoaded } from '../../platform/sync/query.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Button } from '../../platform/ui/Button.js';
import { Confirm } from '../../platform/ui/Dialog.js';
import { Form } from '../../platform/ui/Form.js';
import { Failure, Spinner } from '../../platform/ui/Notice.js';
import { TextField } from '../../platform/ui/TextField.js';
import { insistOnLanguage, language } from '../../platform/words/words.js';
import {
  adminWithoutPin,
  fetchThisDevice,
  MAX_NAME,
  notifyRefusal,
  startAfresh,
  t,
  WORDS,
} from '../../shell/account/household.js';
import { NewPinDialog } from '../../shell/account/PinDialog.js';
import { useSharing } from '../../shell/account/useSharing.js';
import { RecoveryOffer } from './RecoveryOffer.js';
import { SignInLayout } from './SignInLayout.js';

const launch = <img class="sign-in-art" src={flight} alt="" />;

function SetUp({ token }: { token: string }) {
  const [name, setName] = useState('');
  const submit = async () => {
    await api('POST /api/household/setup', { body: { token, name, lang: language.value } });
    startAfresh();
  };
  return (
    <SignInLayout title={t('setup.title')} picture={launch}>
      <p>{t('setup.text')}</p>
      <Form words={WORDS} onSubmit={submit}>
        <TextField label={t('setup.name')} value={name} max={MAX_NAME} start onChange={setName} />
        <Button appearance="primary" label={t('setup.button')} disabled={!name.trim()} />
      </Form>
    </SignInLayout>
  );
}

interface JoinProps {
  readonly token: string;
  readonly member: Person;
  /** Who is on the device already, and which of them is playing. */
  readonly others: Person[];
  readonly player: string | undefined;
}

function Join({ token, member, others, player }: JoinProps) {
  const [open, setOpen] = useState<'pin' | 'replace' | null>(null);
  const close = () => setOpen(null);
  const [sharing, playersPinDialog] = useSharing(player);
  const join = async (share: boolean, pin?: string) => {
    await api('POST /api/household/join', { body: { token, share, pin, lang: language.value } });
    startAfresh();
  };
  const share = () =>
    join(true).catch((error: unknown) => {
      if (adminWithoutPin(error)?.id !== member.id) throw error;
      setOpen('pin');
    });
  const names = others.map(({ name }) => name).join(', ');
  const isTaken = others.length > 0;
  const picture = (
    <>
      {launch}
      <Avatar {...member} />
    </>
  );
  return (
    <SignInLayout title={t('join.title', { name: member.name })} picture={picture}>
      <p>{isTaken ? t('join.taken', { names }) : t('join.text')}</p>
      <Form words={WORDS} onSubmit={() => (isTaken ? sharing(share) : join(false))}>
        <Button appearance="primary" start label={t(isTaken ? 'join.share' : 'join.button')} />
      </Form>
      {isTaken && <Button label={t('join.replace')} onClick={() => setOpen('replace')} />}
      <p class="hint">{t('join.notYou')}</p>
      {open === 'pin' && (
        <NewPinDialog name={member.name} onSubmit={(pin) => sharing(() => join(true, pin))} onClose={close} />
      )}
      {open === 'replace' && (
        <Confirm
          title={t('join.replaceTitle', { names })}
          text={t('leave.text')}
          confirm={t('signOut')}
          onConfirm={() => void join(false).catch(notifyRefusal)}
          onClose={close}
        />
      )}
      {playersPinDialog}
    </SignInLayout>
  );
}

// A change of language draws the page anew, and the reader's own choice must then stand.
let spokeMembersLanguage = false;

async function preview(token: string) {
  // First, since a page that came from a cache brought no CSRF cookie with it.
  const { members, player } = await fetchThisDevice();
  const link = await api('POST /api/household/preview', { body: { token } });
  if (link.kind === 'setup') return null;
  if (!spokeMembersLanguage) {
    spokeMembersLanguage = true;
    await insistOnLanguage(link.lang);
  }
  return { member: link.member, player, others: members.filter(({ id }) => id !== link.member.id) };
}

/** The page of a set-up or join link. Opening it spends nothing: its button does. */
export function LinkPage({ token }: { token: string }) {
  const link = useLoaded(() => preview(token), [token], { retryIf: isOutage });
  if (link.status === 'loading') return <Spinner />;
  if (link.status === 'ready') {
    return link.value ? (
      <Join token={token} {...link.value} />
    ) : (
      <RecoveryOffer token={token}>
        <SetUp token={token} />
      </RecoveryOffer>
    );
  }
  if (!(link.error instanceof ApiError && link.error.reason?.startsWith('link-'))) {
    return <Failure error={link.error} retry={link.reload} />;
  }
  return <DeadLink error={link.error} />;
}

/** People go back to the link that let them in, as to a bookmark. */
function DeadLink({ error }: { error: ApiError }) {
  const { status, value: device } = useLoaded(fetchThisDevice, []);
  if (status === 'loading') return <Spinner />;
  const player = device?.members.find(({ id }) => id === device.player);
  if (player && error.reason === 'link-used') {
    return (
      <SignInLayout title={t('join.alreadyIn')} picture={launch}>
        <p>{t('join.alreadyInText', { name: player.name })}</p>
        <a class="button primary" href={LOBBY} data-start>
          {t('allGames')}
        </a>
      </SignInLayout>
    );
  }
  return (
    <SignInLayout
      title={t('signedOut.guest.title')}
      picture={<img class="sign-in-art" src={drifting} alt="" />}
    >
      <p>{explain(error, WORDS)}</p>
      <a class="button" href={LOBBY}>
        {t('allGames')}
      </a>
    </SignInLayout>
  );
}
