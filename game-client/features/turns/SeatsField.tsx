import type { Person } from '../../../host/wire/index.js';
import { explain } from '../../platform/net/errors.js';
import { currentUser } from '../../platform/session/session.js';
import { useLoaded } from '../../platform/sync/query.js';
import { fetchOthers } from '../../platform/sync/roster.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Choice } from '../../platform/ui/Choice.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import type { Sitters } from '../../shell/table/save-format.js';
import { toggleSeat } from './seating.js';

interface SeatsFieldProps {
  readonly kit: Kit;
  readonly value: Sitters;
  readonly onChange: (sitters: Sitters) => void;
}

/** Gives the seats at one screen to members. Each who is picked takes the first free one, and wears its mark. */
export function SeatsField({ kit: { look, t }, value, onChange }: SeatsFieldProps) {
  const others = useLoaded(fetchOthers, []);
  const { id, name } = currentUser();
  const family: Person[] = [{ id, name }, ...(others.value ?? [])];
  const free = value.indexOf(null);
  const pictureOf = (person: Person) => {
    const seat = value.findIndex((sitter) => sitter?.id === person.id);
    return seat < 0 ? <Avatar {...person} /> : <img src={look.sideMarks[seat]} alt={t(`sides.${seat}`)} />;
  };
  const pick = (picked: string) => {
    const person = family.find((member) => member.id === picked);
    if (person) onChange(toggleSeat(value, person));
  };
  return (
    <div>
      <Choice
        label={free < 0 ? t('form.sitters.all') : t('form.sitters.next', { side: t(`sides.${free}`) })}
        options={family.map((person) => ({ id: person.id, label: person.name, picture: pictureOf(person) }))}
        value={value.flatMap((sitter) => sitter?.id ?? [])}
        onChange={pick}
      />
      {others.status === 'failed' && <p class="field-note">{explain(others.error)}</p>}
      {value.some(Boolean) && <p class="field-note">{t('form.sitters.note')}</p>}
    </div>
  );
}
