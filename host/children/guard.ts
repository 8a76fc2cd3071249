import { mayGoOn, timeLeft } from '../../engine/playtime/allowance.js';
import type { PlaySpan } from '../../engine/playtime/spans.js';
import type { StoredChild } from '../child-store/store.js';
import { Refusal } from '../http/refusal.js';
import { isGuestId } from '../identity/user.js';
import type { Route } from '../routing/route.js';
import type { Services } from '../services/services.js';
import { SECOND } from '../support/time.js';
import { endpoints, type EndpointName, type Read } from '../wire/index.js';
import { addPlay, spanOfMove } from './counting.js';
import { isPressing, requireChildrenAwake } from './matches.js';

// All that a child may not do is in the table below. A route without a line is the same for a child as for anyone.

interface Asked<Body = unknown> {
  services: Services;
  child: StoredChild;
  childId: string;
  now: number;
  body: Body;
  path: string;
  param(this: void, name: string): string;
}

/** Throws to refuse. It gives the play that the request shows, which counts if the request succeeds. */
type Rule<Body> = (asked: Asked<Body>) => PlaySpan | void | Promise<PlaySpan | void>;

/** `POST /play` stores nothing, so all its games of one kind go by one id. */
const TV_GAME = 'tv';
/** The TV app's first request has no move, or only the one just made. */
const FIRST_REQUEST_MOVES = 1;

// Never a 400, on which the TV app erases its saved game and the outbox drops a result.
const timeIsUp = () => new Refusal(403, 'time-up', 'Playtime is over for now. A parent can give you more.');

function askAnAdult(): never {
  throw new Refusal(403, 'adults-only', 'Ask a grown-up to do this.');
}

function whileThereIsTime({ child, now }: Asked): void {
  if (timeLeft(child, now) <= 0) throw timeIsUp();
}

/** A result is taken if its game was begun in time. One that is refused is taken once there is time again. */
function requireBegunInTime(asked: Asked, game: string, finishedAt: string | undefined, tookMs = 0): void {
  const { services, child, now } = asked;
  const finished = services.clock.dateOf(finishedAt);
  const isInTime =
    timeLeft(child, finished - tookMs) > 0 ||
    [finished, now].some((time) =>
      mayGoOn(child, time, (span) => span.game === game && span.id !== undefined),
    );
  if (!isInTime) throw timeIsUp();
}

const RULES: { [Name in EndpointName]?: Rule<Read<Name, 'body'>> } = {
  'POST /api/games/guest-invites': askAnAdult,
  'POST /api/games/guest-invites/:id/renew': askAnAdult,
  'POST /rooms/:code/people/:person/admit': askAnAdult,
  'POST /matches'(asked) {
    // isputnik.home makes a guest link by inviting the guest in the member's name.
    const { opponent, seats = [] } = asked.body;
    if ([opponent, ...seats].some((seat) => seat && 'id' in seat && isGuestId(seat.id))) askAnAdult();
    whileThereIsTime(asked);
  },
  'POST /matches/:id/accept': whileThereIsTime,
  'POST /matches/:id/rematch': whileThereIsTime,
  'POST /rooms/:code/rounds': whileThereIsTime,
  'POST /rooms/:code/next': whileThereIsTime,

  async 'POST /matches/:id/moves'({ services, child, childId, now, param }) {
    const live = await services.matches.read(param('id'));
    const { id, game } = live.row;
    if (!isPressing(services, live, childId) && !mayGoOn(child, now, (span) => span.id === id))
      throw timeIsUp();
    return spanOfMove(child.spans, game, id, now);
  },
  'POST /play'({ child, now, body: { game, moves } }) {
    const id = `${TV_GAME}-${game}`;
    if (!mayGoOn(child, now, (span) => span.id === id && moves.length > FIRST_REQUEST_MOVES))
      throw timeIsUp();
    return spanOfMove(child.spans, game, id, now);
  },

  'POST /records': (asked) => requireBegunInTime(asked, asked.body.game, asked.body.finishedAt),
  'POST /computer-results': (asked) => requireBegunInTime(asked, asked.body.game, undefined),
  'POST /:game/:id/result'(asked) {
    const { finishedAt, seconds } = asked.body;
    requireBegunInTime(asked, asked.path.split('/').at(-3) ?? '', finishedAt, seconds * SECOND);
  },
  async 'POST /arcade/scores'(asked) {
    const { services, now, body } = asked;
    if (body.finishedAt) return requireBegunInTime(asked, body.game, body.finishedAt);
    // The TV app neither dates a run nor reports its time, so the run itself says when it began.
    const tookMs = await services.workers.run('timeRun', body);
    requireBegunInTime(asked, body.game, undefined, tookMs);
    return { game: body.game, from: now - tookMs, to: now };
  },
};

/** A puzzle's route has its game's id in place of `:game`. */
function endpointOf({ method, path, body }: Route): string {
  const puzzleResult = 'POST /:game/:id/result';
  return body === endpoints[puzzleResult].body ? puzzleResult : `${method} ${path.replace('/games/api', '')}`;
}

/** The invitation that a request accepts. Asking for a rematch accepts another player's offer of one. */
async function invitationTakenUp(name: string, { matches }: Services, param: Asked['param']) {
  if (name === 'POST /matches/:id/accept') return param('id');
  return name === 'POST /matches/:id/rematch' ? (await matches.read(param('id'))).rematch?.id : undefined;
}

/** The route, keeping to a child's limits. */
export function guardChildren(route: Route): Route {
  const name = endpointOf(route);
  // The router has checked the body against the schema of the same name.
  const rule = (RULES as Partial<Record<string, Rule<unknown>>>)[name];
  if (!rule) return route;
  return {
    ...route,
    async handle(call) {
      const { services, caller } = call;
      if (!('user' in caller)) return route.handle(call);
      const invitation = await invitationTakenUp(name, services, call.param);
      if (invitation) await requireChildrenAwake(services, invitation, caller.user);
      const childId = caller.user.id;
      const child = services.children.all.get(childId);
      if (!child) return route.handle(call);
      const played = await rule({ ...call, child, childId, now: services.now(), path: route.path });
      const answer = await route.handle(call);
      if (played) {
        await addPlay(services, childId, [played]).catch((err: unknown) =>
          services.log.error({ err }, 'Could not count a child’s play'),
        );
      }
      return answer;
    },
  };
}
