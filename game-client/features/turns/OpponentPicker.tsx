import { useEffect } from 'preact/hooks';
import type { Person } from '../../../host/wire/index.js';
import { explain } from '../../platform/net/errors.js';
import { me, runsHousehold } from '../../platform/session/session.js';
import { usePresence } from '../../platform/sync/presence.js';
import { useLoaded } from '../../platform/sync/query.js';
import { fetchOthers } from '../../platform/sync/roster.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Button } from '../../platform/ui/Button.js';
import { Choice } from '../../platform/ui/Choice.js';
import { Icon } from '../../platform/ui/Icon.js';
import { lazyPart } from '../../platform/ui/lazy.js';
import { formatList } from '../../platform/words/format.js';
import { t } from '../../platform/words/words.js';
import { OUTSIDER } from '../guests/invites.js';
import { AddFamilyLink } from '../household/FamilyCall.js';

const GuestFields = lazyPart(async () => (await import('../guests/GuestFields.js')).GuestFields, 'household');

interface OpponentPickerProps {
  readonly picked: readonly Person[];
  readonly fewest: number;
  /** How many seats there are to fill. One more pick than that replaces the earliest. */
  readonly most: number;
  readonly onPick: (people: readonly Person[]) => void;
}

export function OpponentPicker({ picked, fewest, most, onPick }: OpponentPickerProps) {
  const others = useLoaded(fetchOthers, []);
  const people = others.status === 'ready' ? others.value : [];
  useEffect(() => {
    if (picked.length === 0 && people.length === 1) onPick(people);
  }, [others]);
  const here = usePresence();
  const present = people.filter(({ id }) => here.includes(id)).map(({ name }) => name);
  // A guest's link is for a match of two.
  const options = [
    ...people.map(({ id, name }) => ({
      id,
      label: name,
      picture: <Avatar id={id} name={name} here={here.includes(id)} />,
    })),
    ...(me().guests && most === 1
      ? [{ id: OUTSIDER, label: t('outsider'), picture: <Icon name="link" /> }]
      : []),
  ];
  const pick = (id: string) => {
    const rest = picked.filter((person) => person.id !== id);
    if (rest.length === picked.length)
      onPick([...rest, people.find((person) => person.id === id) ?? { id, name: '' }].slice(-most));
    else if (most > 1) onPick(rest);
  };
  const asked = fewest > 1 ? 'whoBetween' : most > 1 ? 'whoUpTo' : 'who';
  const isShort = others.status === 'ready' && people.length < fewest;
  const outsider = picked.find(({ id }) => id === OUTSIDER);
  return (
    <>
      {others.status === 'failed' && (
        <div class="choice" role="alert">
          <p>{explain(others.error)}</p>
          <Button icon="restart" label={t('failure.retry')} onClick={others.reload} />
        </div>
      )}
      {isShort && !outsider && (
        <div class="empty choice">
          <p>
            {people.length === 0 ? t('table:form.nobody') : t('table:form.tooFew', { least: fewest + 1 })}
          </p>
          {runsHousehold() && <AddFamilyLink />}
        </div>
      )}
      {options.length > 0 && (
        <div>
          <Choice
            label={t(`table:form.${asked}`, { fewest, most })}
            options={options}
            value={picked.map(({ id }) => id)}
            onChange={pick}
          />
          {people.length > 0 && (
            <p class="field-note" role="status">
              {present.length > 0
                ? t('table:presence.some', { names: formatList(present) })
                : t('table:presence.none')}
            </p>
          )}
        </div>
      )}
      {outsider && <GuestFields name={outsider.name} onChange={(name) => onPick([{ id: OUTSIDER, name }])} />}
    </>
  );
}
