import { useState } from 'preact/hooks';
import { Redirect } from 'wouter-preact';
import flight from '../../assets/art/shell/flight.svg';
import type { Person, TvApproval } from '../../host/wire/index.js';
import { LOBBY } from '../app/routes.js';
import { currentUser, me, runsHousehold } from '../app/session.js';
import { useLoaded } from '../app/useLoaded.js';
import { api } from '../net/api.js';
import { fetchOthers } from '../net/roster.js';
import { Avatar } from '../ui/Avatar.js';
import { Button } from '../ui/Button.js';
import { Choice } from '../ui/Choice.js';
import { Form } from '../ui/Form.js';
import { LobbyLink } from '../ui/Notice.js';
import { TextField } from '../ui/TextField.js';
import { digitsIn } from '../words/digits.js';
import { doorPath, t, WORDS } from './door.js';
import { Porch } from './Porch.js';
import { useSharing } from './useSharing.js';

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
      await api.post(doorPath('/codes/approve'), { code, members } satisfies TvApproval);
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
          look="primary"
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
  const picture = approved && <img class="porch-art" src={flight} alt="" />;
  return (
    <Porch title={t(approved ? 'tv.done' : 'tv.menu')} picture={picture}>
      {approved ? <p>{t('tv.doneText')}</p> : <Approval onApproved={() => setApproved(true)} />}
      <LobbyLink />
    </Porch>
  );
}
