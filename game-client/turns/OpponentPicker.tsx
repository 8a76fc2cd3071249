import { useEffect } from 'preact/hooks';
import type { Person, Roster } from '../../host/wire/index.js';
import { currentUser, runsHousehold } from '../app/session.js';
import { useLoaded } from '../app/useLoaded.js';
import { AddFamilyLink } from '../household/FamilyCall.js';
import { api } from '../net/api.js';
import { explain } from '../net/errors.js';
import { Avatar } from '../ui/Avatar.js';
import { Button } from '../ui/Button.js';
import { Choice } from '../ui/Choice.js';
import { t } from '../words/words.js';

async function loadOthers(): Promise<Person[]> {
  const { members } = await api.get<Roster>('/api/games/members');
  return members.filter(({ id }) => id !== currentUser().id).map(({ id, name }) => ({ id, name }));
}

export function OpponentPicker({
  opponent,
  onPick,
}: {
  opponent: Person | null;
  onPick: (person: Person | null) => void;
}) {
  const others = useLoaded(loadOthers, []);
  useEffect(() => {
    if (others.status === 'ready' && others.value.length === 1) onPick(others.value[0] ?? null);
  }, [others]);
  if (others.status === 'failed') {
    return (
      <div class="choice" role="alert">
        <p>{explain(others.error)}</p>
        <Button icon="restart" label={t('failure.retry')} onClick={others.retry} />
      </div>
    );
  }
  const people = others.status === 'ready' ? others.value : [];
  if (others.status === 'ready' && people.length === 0) {
    return (
      <div class="empty choice">
        <p>{t('table:form.nobody')}</p>
        {runsHousehold() && <AddFamilyLink />}
      </div>
    );
  }
  return (
    <Choice
      label={t('table:form.who')}
      options={people.map((person) => ({
        id: person.id,
        label: person.name,
        picture: <Avatar {...person} />,
      }))}
      value={opponent?.id}
      onChange={(id) => onPick(people.find((person) => person.id === id) ?? null)}
    />
  );
}
