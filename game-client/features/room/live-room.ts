import { signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { withSeat } from '../../../engine/turns/seats.js';
import type { Room, RoomEvent } from '../../../host/wire/index.js';
import { api, ApiError } from '../../platform/net/api.js';
import { coalesced } from '../../platform/net/coalesce.js';
import { follow } from '../../platform/net/live.js';
import { currentUser } from '../../platform/session/session.js';
import { notifyRefusal } from './words.js';

const POLL_MS = 2000;
/** Asking now and then is what keeps a person present, and brings the news of who no longer is. */
const PRESENCE_MS = 30_000;
const REACTION_MS = 3500;
const MOST_REACTIONS = 30;

type EventOf<Kind> = Extract<RoomEvent, { kind: Kind }>;

/** A room as the host has it, kept up to date. */
export class LiveRoom {
  /** `undefined` until it is known. */
  readonly room = signal<Room | undefined>(undefined);
  readonly isClosed = signal(false);
  readonly reactions = signal<readonly (EventOf<'reaction'> & { key: number })[]>([]);
  /** The finished round whose result this page no longer shows. A page that opens after a round has seen it. */
  readonly seenRound = signal(0);
  private reactionCount = 0;

  constructor(
    readonly code: string,
    /** The TV is nobody, even if whoever signed it in is in the room. */
    readonly isScreen: boolean,
  ) {}

  /** Who holds this device. */
  get ownId(): string | null {
    return this.isScreen ? null : currentUser().id;
  }

  /** The round that takes up the whole page, if one does. */
  get shownRound(): Room['round'] {
    const room = this.room.value;
    return room && !room.podium && room.round?.number !== this.seenRound.value ? room.round : null;
  }

  readonly leaveRound = (): void => void (this.seenRound.value = this.room.peek()?.round?.number ?? 0);

  /** Follows the room until the returned function is called. */
  open(): () => void {
    const refresh = () => void this.refresh();
    const unfollow = follow({ pollMs: POLL_MS, refresh, onRoom: (event) => this.receive(event) });
    const attending = setInterval(() => document.hidden || refresh(), PRESENCE_MS);
    return () => {
      clearInterval(attending);
      unfollow();
    };
  }

  /** Takes a request's answer, or says why there is none. */
  act(request: Promise<Room>): void {
    request.then((room) => this.take(room), notifyRefusal);
  }

  take(room: Room): void {
    const known = this.room.peek();
    if (known && room.version < known.version) return;
    if (room.round?.ranks && (!known || room.podium)) this.seenRound.value = room.round.number;
    this.room.value = room;
  }

  readonly refresh = coalesced(async () => {
    try {
      const query = { as: this.isScreen ? ('onlooker' as const) : undefined };
      this.take(await api('GET /rooms/:code', { code: this.code, query }));
    } catch (error) {
      // Any other failure shows as being offline or signed out, and the next poll asks again.
      if (error instanceof ApiError && error.reason === 'no-such-room') this.isClosed.value = true;
    }
  });

  private receive(event: RoomEvent): void {
    if (event.code !== this.code) return;
    if (event.kind === 'changed') this.take(event.room);
    else if (event.kind === 'closed') this.isClosed.value = true;
    else if (event.kind === 'score') this.noteScore(event);
    else this.showReaction(event);
  }

  private noteScore({ round: number, seat, score }: EventOf<'score'>): void {
    const room = this.room.peek();
    const { round } = room ?? {};
    if (!room || round?.number !== number || !round.race || round.race.runs[seat]?.finished) return;
    const runs = withSeat(round.race.runs, seat, { score, finished: false });
    this.room.value = { ...room, round: { ...round, race: { ...round.race, runs } } };
  }

  private showReaction(event: EventOf<'reaction'>): void {
    const shown = { ...event, key: this.reactionCount++ };
    this.reactions.value = [...this.reactions.peek(), shown].slice(-MOST_REACTIONS);
    setTimeout(
      () => (this.reactions.value = this.reactions.peek().filter((each) => each !== shown)),
      REACTION_MS,
    );
  }
}

export function useLiveRoom(code: string, isScreen: boolean): LiveRoom {
  const live = useMemo(() => new LiveRoom(code, isScreen), [code]);
  useEffect(() => live.open(), [live]);
  return live;
}

/** What every part of a room's page is given. */
export interface InRoom {
  readonly live: LiveRoom;
  readonly room: Room;
}

export const nameIn = ({ people }: Room, id: string | null): string =>
  people.find((person) => person.id === id)?.name ?? '';
