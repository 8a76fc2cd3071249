import { seatCount } from '../../engine/turns/seats.js';
import { Refusal } from '../http/refusal.js';
import { isGuestId } from '../identity/user.js';
import type { Services } from '../services/services.js';
import type { Person } from '../wire/index.js';

type Sitter = Person | null;

/** Someone who has left the family since the game began is no reason to lose it. */
async function vouchedFor({ door }: Services, person: Person): Promise<Sitter> {
  try {
    return (await door.findOpponent?.(person.id)) ?? person;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** Who had each seat of a game on one screen, or `undefined` if no seat was a member's. */
export async function sittersOf(
  services: Services,
  sender: Person,
  options: object,
  sent: readonly Sitter[] | undefined,
): Promise<Sitter[] | undefined> {
  if (!sent) return undefined;
  const refuse = (message: string) => new Refusal(400, 'wrong-seats', message);
  const ids = sent.flatMap((person) => person?.id ?? []);
  if (sent.length !== seatCount(options))
    throw refuse(`This game has ${seatCount(options)} seats, not ${sent.length}.`);
  if (new Set(ids).size < ids.length) throw refuse('One member cannot have two seats.');
  if (ids.some(isGuestId)) throw refuse('A guest has no history to keep a game in.');
  const sitters: Sitter[] = [];
  for (const person of sent)
    sitters.push(person && (person.id === sender.id ? sender : await vouchedFor(services, person)));
  return sitters.some(Boolean) ? sitters : undefined;
}
