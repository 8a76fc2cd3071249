import type { Award } from '../core/award.js';
import type { Level } from './computer.js';
import type { FeedEvent, Position } from './contract.js';

/** A game won without help, as the host has replayed it. */
export interface Victory<State extends Position = Position, Event extends FeedEvent = FeedEvent> {
  readonly state: State;
  readonly feed: readonly Event[];
  /** The winner's. */
  readonly seat: Event['by'];
  /** `null` against a person, or "Match me". */
  readonly level: Level | null;
}

export const ownEvents = <Event extends FeedEvent>({ feed, seat }: Victory<Position, Event>): Event[] =>
  feed.filter(({ by }) => by === seat);

/** The two awards that every turn game has: `<prefix>-win` and `<prefix>-hard`. */
export const winningAwards = (prefix: string): Award<Victory>[] => [
  { id: `${prefix}-win`, metal: 'bronze', earnedBy: () => true },
  {
    id: `${prefix}-hard`,
    metal: 'gold',
    earnedBy: ({ level }) => level === 'hard' || level === 'master',
  },
];
