import { at } from '../../../engine/core/lists.js';
import type { Seat } from '../../../engine/turns/contract.js';
import type { Player } from '../../../host/wire/index.js';
import { formatList } from '../../platform/words/format.js';
import { t } from '../../platform/words/words.js';

/** A name for each seat. `null` stands for a computer, which is numbered if there are several. */
export function seatNames(people: readonly (string | null)[]): string[] {
  const computers = people.flatMap((name, seat) => (name === null ? [seat] : []));
  const computerAt = (seat: Seat) =>
    computers.length > 1 ? t('computerNumbered', { number: computers.indexOf(seat) + 1 }) : t('computer');
  return people.map((name, seat) => name ?? computerAt(seat));
}

/** A seat that a person has left to the computer keeps their name. */
export const isPerson = ({ computer, left }: Player): boolean => computer === undefined || left === true;

export const playerNames = (players: readonly Player[], label = ({ name }: Player) => name): string[] =>
  seatNames(players.map((player) => (isPerson(player) ? label(player) : null)));

export const namesOf = (names: readonly string[], seats: readonly Seat[]): string =>
  formatList(seats.map((seat) => at(names, seat)));
