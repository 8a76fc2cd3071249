import { seatsOf } from '../../../engine/turns/seats.js';
import { currentUser } from '../../platform/session/session.js';
import type { Kit } from '../../shell/table-screen/kit.js';
import type { Seating } from '../../shell/table-screen/Players.js';
import { characterFace, characterOf, seatNames } from '../../shell/table/names.js';
import type { LocalGame } from '../../shell/table/save-format.js';

/** Who sits at a game on this device. Among several people, a seat is nobody's unless it was given to a member. */
export function localPlayers({ match: { options, computers }, computer, sitters }: LocalGame): Seating {
  const seats = seatsOf(options);
  return seats.map((seat) => {
    if (computer && computers.includes(seat)) return characterFace(characterOf(computer));
    return seats.length - computers.length > 1 ? (sitters?.[seat] ?? null) : currentUser();
  });
}

/** A seat that is nobody's goes by its side. */
export const namesAt = ({ t }: Kit, players: Seating): string[] =>
  seatNames(players.map((player, seat) => player ?? { id: '', name: t(`sides.${seat}`) }));
