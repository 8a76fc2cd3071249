import { useState } from 'preact/hooks';
import { Redirect } from 'wouter-preact';
import flight from '../../../assets/art/shell/flight.svg';
import type { Person } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { LOBBY } from '../../platform/routes.js';
import { currentUser, me, runsHousehold } from '../../platform/session/session.js';
import { useLoaded } from '../../platform/sync/query.js';
import { fetchOthers } from '../../platform/sync/roster.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Button } from '../../platform/ui/Button.js';
import { Choice } from '../../platform/ui/Choice.js';
import { Form } from '../../platform/ui/Form.js';
import { LobbyLink } from '../../platform/ui/Notice.js';
import { TextField } from '../../platform/ui/TextField.js';
import { digitsIn } from '../../platform/words/digits.js';
import { t, WORDS } from '../../shell/account/household.js';
import { useSharing } from '../../shell/account/useSharing.js';
import { SignInLayout } from './SignInLayout.js';

const CODE_LENGTH = 6;

function Approval({ onApproved }: { onApproved: () => void }) {
  const [typed, setTyped] = useState(location.hash.slice(1));
  const [members, setMembers] = useState([currentUser().id]);
  const others = useLoaded<Person[]>(async () => (runsHousehold() ? fetchOthers() : []), []);
  const family = [currentUser(), ...(others.status === 'ready' ? others.value : [])];
  const code = digitsIn(typed);
  const toggle = (id: string) =>
    setMembers(members.includes(id) ? members.filter((other) => other !== id) : [...members, id]);
  const [sharing, pinDialog] = useSharing(currentUser().id);
  const submit = () =>
    sharing(async () => {
      await api('POST /api/household/codes/approve', { body: { code, members } });
      onApproved();
    });
  return (
    <>
      <p>{t('tv.approveText')}</p>
      <Form words={WORDS} onSubmit={submit}>
        <TextField
          label={t('tv.code')}
          value={typed}
          max={CODE_LENGTH + 2}
          digits
          start
          onChange={setTyped}
        />
        {family.length > 1 && (
          <Choice
            label={t('tv.who')}
            options={family.map(({ id, name }) => ({
              id,
              label: name,
              picture: <Avatar id={id} name={name} />,
            }))}
            value={members}
            onChange={toggle}
          />
        )}
        <Button
          appearance="primary"
          label={t('tv.approve')}
          disabled={code.length !== CODE_LENGTH || members.length === 0}
        />
      </Form>
      <p class="hint">{t('tv.caution')}</p>
      {pinDialog}
    </>
  );
}

/** The page that a TV's QR code opens on a phone. */
export function ApproveTvPage() {
  const [approved, setApproved] = useState(false);
  if (me().auth !== 'household') return <Redirect to={LOBBY} replace />;
  const picture = approved && <img class="sign-in-art" src={flight} alt="" />;
  return (
    <SignInLayout title={t(approved ? 'tv.done' : 'tv.menu')} picture={picture}>
      {approved ? <p>{t('tv.doneText')}</p> : <Approval onApproved={() => setApproved(true)} />}
      <LobbyLink />
    </SignInLayout>
  );
}
