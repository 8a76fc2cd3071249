import { winnerOf } from '../../engine/turns/seats.js';
import { peopleIn, type Series, type StoredRoom, type StoredRound } from '../room-store/room.js';
import type { Services } from '../services/services.js';

type Pair = readonly [string, string];

/** Those who can be given a seat: first whoever has gone longest without a game. */
export function queueOf({ children, rooms }: Services, room: StoredRoom): string[] {
  const presence = rooms.presenceIn(room.code);
  const lastPlayed = (id: string) =>
    room.rounds.findLast(({ people, stopped }) => !stopped && people.includes(id))?.number ?? 0;
  return peopleIn(room)
    .filter(({ id, watching }) => !watching && presence.isHere(id) && children.mayPlay(id))
    .map(({ id }) => id)
    .sort((a, b) => lastPlayed(a) - lastPlayed(b));
}

/** The challenger has seat 0, which mostly moves first. After a draw, the one who held the table keeps it. */
function winnerStays(played: readonly StoredRound[], queue: readonly string[]): Pair | null {
  const last = played.at(-1);
  const winner = last?.ranks && last.people[winnerOf(last.ranks) ?? 1];
  const holder = queue.find((id) => id === winner) ?? queue[1];
  const challenger = queue.find((id) => id !== holder);
  return holder && challenger ? [challenger, holder] : null;
}

/** Of the pairs who have not met, the one that has waited longest. Seat 0 goes to whoever has had it less. */
function roundRobin(played: readonly StoredRound[], queue: readonly string[]): Pair | null {
  const haveMet = (pair: Pair) => played.some(({ people }) => pair.every((id) => people.includes(id)));
  const starts = (id: string) => played.filter(({ people }) => people[0] === id).length;
  const pairs = queue.flatMap((later, place) =>
    queue.slice(0, place).map((earlier): Pair => [earlier, later]),
  );
  const pair = pairs.find((each) => !haveMet(each));
  if (!pair) return null;
  return starts(pair[1]) < starts(pair[0]) ? [pair[1], pair[0]] : pair;
}

/** Worked out afresh for each game, so a latecomer is taken in and nobody waits for someone who has gone. */
export function nextPair(
  { kind, from }: Pick<Series, 'kind' | 'from'>,
  rounds: readonly StoredRound[],
  queue: readonly string[],
): Pair | null {
  const played = rounds.filter(({ number, ranks }) => number >= from && ranks);
  return (kind === 'winner-stays' ? winnerStays : roundRobin)(played, queue);
}
