import type { Client } from '../../../host/testing/client.js';
import { anyKey } from '../../../host/testing/payloads.js';
import { DOTS } from '../../../host/testing/rooms.js';
import type { Room } from '../../../host/wire/index.js';
import { moveFact } from './facts.js';
import type { Crowd } from './people.js';

const SCREEN = 'screen';
const RACES = 0.3;
const MOVE = { x: 1, y: 1 };

/** Someone in the room. `who` is absent for a visitor whose cookie was lost with the host's answer. */
interface Player {
  id: string;
  who?: string | Client;
}

/** A games night. Each step takes up from the room as it stands, since a kill may fall between any two. */
export class Evening {
  private readonly visitors = new Map<string, Client>();

  constructor(private readonly load: Crowd) {}

  /** Stops the game in the room, and starts the next. In a household a visitor comes for it, and then leaves. */
  async playRound(): Promise<void> {
    const { load } = this;
    const opened = await load.ask<Room>(SCREEN, '/rooms', {});
    if (!opened) return;
    const [{ code }, path] = [opened, `/rooms/${opened.code}`];
    const room = await load.ask<Room>(SCREEN, `${path}/stop`, {});
    if (!room) return;
    const hasVisitors = load.people.mode === 'household';
    const first = await (hasVisitors ? this.letVisitorIn(room) : this.join(room, 'room-0'));
    const second = await this.join(room, 'room-1');
    if (!first || !second) return;
    const game = load.random() < RACES ? { game: 'sputnik' } : DOTS;
    const request = { ...game, people: [first.id, second.id] };
    const { round } = (await load.ask<Room>(SCREEN, `${path}/rounds`, request)) ?? {};
    if (!round) return;
    const { number, matchId } = round;
    load.note('round', `round ${code} ${number} ${matchId ?? 'race'}`);
    if (first.who && matchId) {
      if (await load.ask(first.who, `/matches/${matchId}/moves`, { move: MOVE, moveCount: 0 }))
        load.note('move', moveFact(matchId, 0, MOVE));
    } else if (first.who) {
      const raced = await load.ask<Room>(first.who, `${path}/race/run`, { round: number, log: [] });
      const run = raced?.round?.race?.runs[0];
      if (run) load.note('race run', `race run ${code} ${number} ${run.score}`);
    }
    if (hasVisitors) await load.ask(SCREEN, `${path}/people/${first.id}/remove`, {});
  }

  private async join({ code, queue }: Room, name: string): Promise<Player | undefined> {
    const { id } = (await this.load.people.named(name)) ?? {};
    const isIn = id && (queue.includes(id) || (await this.load.ask(name, `/rooms/${code}/join`, {})));
    return isIn ? { id, who: name } : undefined;
  }

  /** Everyone who comes plays, since a room forgets a visitor who has left without a game. */
  private async letVisitorIn({ code, people, waiting }: Room): Promise<Player | undefined> {
    const { load } = this;
    const present = people.find(({ guest, presence }) => guest && presence !== 'left');
    const visitor = present ?? waiting[0] ?? (await this.askToVisit(code));
    if (!visitor || !(await load.ask(SCREEN, `/rooms/${code}/people/${visitor.id}/admit`, {})))
      return undefined;
    load.note('admission', `admission ${code} ${visitor.name}`);
    return { id: visitor.id, who: this.visitors.get(visitor.name) };
  }

  private async askToVisit(code: string) {
    const { load } = this;
    const [browser, name] = [load.people.newBrowser(), anyKey(load.random)];
    if (!(await load.ask(browser, `/api/household/visitors/${code}`, { name }))) return undefined;
    load.note('visitor', `visitor ${code} ${name}`);
    this.visitors.set(name, browser);
    return (await load.ask<Room>(SCREEN, `/rooms/${code}?as=onlooker`))?.waiting[0];
  }
}
