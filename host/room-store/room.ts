import type { Level } from '../../engine/turns/computer.js';
import { Refusal } from '../http/refusal.js';
import type { Person, Round, SeriesKind } from '../wire/index.js';

/** Someone who has come to a room. They stay on its list after leaving, so that their points do. */
export interface Attendee extends Person {
  readonly status: 'waiting' | 'in' | 'left';
  readonly watching: boolean;
  /** Of a visitor's cookie. */
  readonly tokenHash?: string;
}

export interface StoredRound extends Omit<Round, 'race'> {
  /** `scores` are by seat, as the host replayed them. */
  readonly race?: { variant: string; seed: number; scores: readonly (number | null)[] };
  /** Why its match ended. */
  readonly reason?: string | null;
  /** It ended with no result. */
  readonly stopped?: true;
}

export interface Series {
  readonly kind: SeriesKind;
  readonly game: string;
  readonly options: object;
  readonly level: Level;
  /** The number of its first round. */
  readonly from: number;
}

export interface StoredRoom {
  readonly code: string;
  /** The member whose screen shows it. */
  readonly openedBy: string;
  readonly version: number;
  /** When somebody was last in it, to within a minute or so. */
  readonly occupiedAt: string;
  readonly people: readonly Attendee[];
  readonly rounds: readonly StoredRound[];
  readonly series: Series | null;
  readonly podium: boolean;
}

export const noSuchRoom = (): Refusal =>
  new Refusal(404, 'no-such-room', 'There is no such room. It may have closed.');

export const peopleIn = ({ people }: StoredRoom): Attendee[] =>
  people.filter(({ status }) => status === 'in');

export const isIn = (room: StoredRoom, id: string): boolean => peopleIn(room).some((each) => each.id === id);

/** The round that is being played, if one is. */
export function roundInPlay({ rounds }: StoredRoom): StoredRound | undefined {
  const latest = rounds.at(-1);
  return latest && !latest.ranks && !latest.stopped ? latest : undefined;
}

export const withRound = (room: StoredRoom, round: StoredRound): StoredRoom => ({
  ...room,
  rounds: room.rounds.map((each) => (each.number === round.number ? round : each)),
});

export const withPerson = (room: StoredRoom, person: Attendee): StoredRoom => ({
  ...room,
  people: room.people.some(({ id }) => id === person.id)
    ? room.people.map((each) => (each.id === person.id ? person : each))
    : [...room.people, person],
});
