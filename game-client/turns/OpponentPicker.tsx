import { useEffect } from 'preact/hooks';
import type { Person } from '../../host/wire/index.js';
import { lazyPart } from '../app/lazy.js';
import { me, runsHousehold } from '../app/session.js';
import { useLoaded } from '../app/useLoaded.js';
import { OUTSIDER } from '../guests/invites.js';
import { AddFamilyLink } from '../household/FamilyCall.js';
import { explain } from '../net/errors.js';
import { fetchOthers } from '../net/roster.js';
import { Avatar } from '../ui/Avatar.js';
import { Button } from '../ui/Button.js';
import { Choice } from '../ui/Choice.js';
import { Icon } from '../ui/Icon.js';
import { t } from '../words/words.js';

const GuestFields = lazyPart(async () => (await import('../guests/GuestFields.js')).GuestFields, 'household');

interface OpponentPickerProps {
  readonly opponent: Person | null;
  readonly onPick: (person: Person) => void;
}

export function OpponentPicker({ opponent, onPick }: OpponentPickerProps) {
  const others = useLoaded(fetchOthers, []);
  const people = others.status === 'ready' ? others.value : [];
  useEffect(() => {
    if (!opponent && people[0] && people.length === 1) onPick(people[0]);
  }, [others]);
  const options = [
    ...people.map(({ id, name }) => ({ id, label: name, picture: <Avatar id={id} name={name} /> })),
    ...(me().guests ? [{ id: OUTSIDER, label: t('outsider'), picture: <Icon name="link" /> }] : []),
  ];
  const pick = (id: string) => {
    if (id !== opponent?.id) onPick(people.find((person) => person.id === id) ?? { id, name: '' });
  };
  const isOutsider = opponent?.id === OUTSIDER;
  return (
    <>
      {others.status === 'failed' && (
        <div class="choice" role="alert">
          <p>{explain(others.error)}</p>
          <Button icon="restart" label={t('failure.retry')} onClick={others.retry} />
        </div>
      )}
      {others.status === 'ready' && people.length === 0 && !isOutsider && (
        <div class="empty choice">
          <p>{t('table:form.nobody')}</p>
          {runsHousehold() && <AddFamilyLink />}
        </div>
      )}
      {options.length > 0 && (
        <Choice label={t('table:form.who')} options={options} value={opponent?.id} onChange={pick} />
      )}
      {isOutsider && <GuestFields name={opponent.name} onChange={(name) => onPick({ id: OUTSIDER, name })} />}
    </>
  );
}
