import { useState } from 'preact/hooks';
import type { Level } from '../../../engine/turns/computer.js';
import { type Seat } from '../../../engine/turns/contract.js';
import { optionsFrom } from '../../../engine/turns/form-options.js';
import { hasPart, manifests } from '../../../engine/turns/games.js';
import { partnersIn, teamsOf } from '../../../engine/turns/seats.js';
import type { InvitedSeat, Person } from '../../../host/wire/index.js';
import { currentUser } from '../../platform/session/session.js';
import { Avatar } from '../../platform/ui/Avatar.js';
import { Choice } from '../../platform/ui/Choice.js';
import { Icon } from '../../platform/ui/Icon.js';
import type { Choices } from '../../shell/play/choices.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import { OUTSIDER } from '../guests/invites.js';
import { OpponentPicker } from './OpponentPicker.js';
import { seatTable } from './seating.js';

const COMPUTER = '';

/** With no computer to fill a seat, the table is as large as the company that is picked. */
const peopleOnlySeats = (gameId: string) =>
  hasPart(gameId, 'computer') ? undefined : manifests.find(({ id }) => id === gameId)?.seats;

/** The form's part on who is invited: the people, a partner among them, and computers for the seats that are left. */
export function useInvitees({ game, t }: Kit, choices: Choices) {
  const [picked, setPicked] = useState<readonly Person[]>([]);
  const [partnerId, setPartnerId] = useState<string>();
  const open = peopleOnlySeats(game.id);
  const players = open && String(Math.max(open.fewest, picked.length + 1));
  const options = optionsFrom(game, players ? { ...choices, players } : choices);
  const teams = teamsOf(game, options);
  const most = (open?.most ?? teams.length) - 1;
  const fewest = open ? open.fewest - 1 : 1;
  const people = picked.filter(({ id }) => most === 1 || id !== OUTSIDER).slice(0, most);
  const hasComputers = !open && people.length < most;
  const hasPartner = partnersIn(game, options) !== undefined && people.length > 0;
  const withComputer = hasComputers && partnerId === COMPUTER;
  const partner =
    hasPartner && !withComputer ? (people.find(({ id }) => id === partnerId) ?? people[0]) : undefined;
  const partners = [
    ...people.map(({ id, name }) => ({ id, label: name, picture: <Avatar id={id} name={name} /> })),
    ...(hasComputers ? [{ id: COMPUTER, label: t('computer'), picture: <Icon name="robot" /> }] : []),
  ];
  const { id, name } = currentUser();
  return {
    people,
    options,
    setsPlayers: open !== undefined,
    hasComputers: hasComputers && people.length > 0,
    isComplete: people.length >= fewest && people.every(({ name }) => name.trim()),
    seated: (seat: Seat, computer: Level) =>
      seatTable<InvitedSeat>(teams, seat, {
        sender: { id, name },
        partner,
        others: people.filter((person) => person !== partner),
        spare: { computer },
      }),
    fields: (
      <>
        <OpponentPicker picked={people} fewest={fewest} most={most} onPick={setPicked} />
        {hasPartner && (
          <Choice
            label={t('form.partner')}
            options={partners}
            value={partner?.id ?? COMPUTER}
            onChange={setPartnerId}
          />
        )}
      </>
    ),
  };
}
