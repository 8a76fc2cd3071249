import { at } from '../../../engine/core/lists.js';
import type { Character, Skill } from '../../../engine/turns/computer.js';
import type { Seat } from '../../../engine/turns/contract.js';
import type { Player } from '../../../host/wire/index.js';
import type { Face } from '../../platform/ui/Avatar.js';
import { formatList } from '../../platform/words/format.js';
import { t } from '../../platform/words/words.js';

export const characterOf = ({ level, strength, byHand }: Skill): Character =>
  strength === undefined ? level : byHand ? 'custom' : 'match';

export const characterFace = (computer: Character): Face => ({
  id: computer,
  name: t(`characters.${computer}`),
  computer,
});

/** How well a computer plays, for a page that has the table's words. */
export const skillName = (skill: Skill): string =>
  skill.strength === undefined
    ? t(`table:levels.${skill.level}`)
    : t(skill.byHand ? 'table:byHand.name' : 'table:matchMe.name', { strength: skill.strength });

/** A seat that a person has left to the computer keeps their name. */
export const isPerson = ({ computer, left }: Face): boolean => computer === undefined || left === true;

/** A name for each seat. A character that has several is numbered. */
export function seatNames(players: readonly Face[]): string[] {
  const names = players.map((player) =>
    player.computer && !player.left ? characterFace(player.computer).name : player.name,
  );
  return players.map((player, seat) => {
    const name = at(names, seat);
    const alike = players.flatMap((other, each) => (!isPerson(other) && names[each] === name ? [each] : []));
    const isNumbered = !isPerson(player) && alike.length > 1;
    return isNumbered ? t('computerNumbered', { name, number: alike.indexOf(seat) + 1 }) : name;
  });
}

export const playerNames = (players: readonly Player[], label = ({ name }: Player) => name): string[] =>
  seatNames(players.map((player) => ({ ...player, name: label(player) })));

export const namesOf = (names: readonly string[], seats: readonly Seat[]): string =>
  formatList(seats.map((seat) => at(names, seat)));
