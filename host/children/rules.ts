import { mayGoOn, timeLeft } from '../../engine/playtime/allowance.js';
import type { PlaySpan } from '../../engine/playtime/spans.js';
import type { StoredChild } from '../child-store/store.js';
import { Refusal } from '../http/refusal.js';
import { isGuestId } from '../identity/user.js';
import { mayAttend } from '../matches/bedtime.js';
import { isPerson } from '../matches/invitations.js';
import type { Services } from '../services/services.js';
import { SECOND } from '../support/time.js';
import type { EndpointName, Read, User } from '../wire/index.js';
import { spanOfMove } from './counting.js';
import { pressingMatches } from './present.js';

// What a child may ask of the host. Once their time is up, a route that is not named here is refused.

interface Asked<Body = unknown> {
  services: Services;
  child: StoredChild;
  user: User;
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
const JUST_MOVED = 0;

// Never a 400, on which the TV app erases its saved game and the outbox drops a result.
const timeIsUp = () => new Refusal(403, 'time-up', 'Playtime is over for now. A parent can give you more.');

function askAnAdult(): never {
  throw new Refusal(403, 'adults-only', 'Ask a grown-up to do this.');
}

const always = (): void => undefined;

function whileThereIsTime({ child, now }: Asked): void {
  if (timeLeft(child, now) <= 0) throw timeIsUp();
}

async function whileAGameIsInHand({ services, child, user, now }: Asked): Promise<void> {
  if (mayGoOn(child, now, ({ id }) => id !== undefined, JUST_MOVED)) return;
  if ((await pressingMatches(services, user)).length === 0) throw timeIsUp();
}

async function forTheMatchInHand({ services, user, param }: Asked): Promise<void> {
  if (services.children.mayPlay(user.id)) return;
  if (!mayAttend(services, await services.matches.read(param('id')), user.id)) throw timeIsUp();
}

/** A result is taken if its game was begun in time. One that is refused is taken once there is time again. */
function requireBegunInTime(asked: Asked, game: string, finishedAt: string | undefined, tookMs = 0): void {
  const { services, child, now } = asked;
  const finished = services.clock.dateOf(finishedAt);
  const isOfGame = (span: PlaySpan) => span.game === game && span.id !== undefined;
  const isInTime =
    timeLeft(child, finished - tookMs) > 0 ||
    [finished, now].some((time) => mayGoOn(child, time, isOfGame, JUST_MOVED));
  if (!isInTime) throw timeIsUp();
}

const each = (rule: Rule<unknown>, names: readonly EndpointName[]) =>
  Object.fromEntries(names.map((name) => [name, rule]));

const RULES: { [Name in EndpointName]?: Rule<Read<Name, 'body'>> } = {
  // The good-night screen, and asking for more.
  ...each(always, ['GET /me', 'GET /summary', 'GET /stream', 'GET /api/games/status', 'POST /attention']),
  ...each(always, ['GET /playtime', 'POST /playtime', 'POST /playtime/request']),
  // Its menu: the child's own settings, and handing the device to someone else.
  ...each(always, [
    'POST /me/preferences',
    'GET /members/:id/avatar',
    'POST /members/:id/avatar',
    'GET /push/key',
    'POST /push/subscribe',
    'POST /push/unsubscribe',
    'GET /quiet-hours',
    'POST /quiet-hours',
    'GET /api/games/members',
    'GET /api/household/address',
    'GET /api/household/mail',
    'POST /api/household/mail',
    'PATCH /api/household/members/:id',
    'POST /api/household/members/:id/pin',
    'POST /api/household/members/:id/links',
    'GET /api/household/members/:id/devices',
    'DELETE /api/household/members/:id/devices/:device',
    'POST /api/household/device/switch',
    'POST /api/household/device/lock',
    'POST /api/household/device/confirm',
    'POST /api/household/device/activity',
  ]),
  // Handing in what was played earlier.
  ...each(always, ['POST /saves/:id', 'POST /mistakes/:game', 'POST /rooms/:code/race/run']),

  // What the page of the last game needs, up to its result.
  ...each(whileAGameIsInHand, [
    'GET /presence',
    'GET /saves',
    'GET /stats',
    'GET /challenges',
    'GET /strengths/:game',
    'GET /lessons/:game',
    'GET /mistakes/:game',
    'GET /records/:id',
    'GET /records/:id/figures',
    'GET /awards/new',
    'POST /awards/seen',
    'GET /puzzles/daily',
    'GET /:game/me',
    'GET /rooms/:code',
    'POST /rooms/:code/reactions',
    'POST /rooms/:code/race/score',
    'POST /rooms/:code/people/:person/remove',
  ]),
  'GET /saves/:id'({ child, now, param }) {
    if (!mayGoOn(child, now, ({ id }) => id === param('id'), JUST_MOVED)) throw timeIsUp();
  },
  ...each(forTheMatchInHand, [
    'GET /matches/:id',
    'GET /matches/:id/view',
    'POST /matches/:id/resign',
    'POST /matches/:id/go-on',
    'POST /matches/:id/draw',
    'POST /matches/:id/read',
    'POST /matches/:id/messages',
  ]),
  // With moves taken back, a game need never end.
  'POST /matches/:id/takeback': (asked) =>
    asked.body.action === 'offer' ? whileThereIsTime(asked) : forTheMatchInHand(asked),
  async 'POST /matches/:id/moves'(asked) {
    await forTheMatchInHand(asked);
    const { id, game } = (await asked.services.matches.read(asked.param('id'))).row;
    return spanOfMove(asked.child.spans, game, id, asked.now);
  },
  'POST /play'({ child, now, body: { game, moves } }) {
    const id = `${TV_GAME}-${game}`;
    if (!mayGoOn(child, now, (span) => span.id === id && moves.length > FIRST_REQUEST_MOVES, JUST_MOVED))
      throw timeIsUp();
    return spanOfMove(child.spans, game, id, now);
  },

  'POST /records': (asked) => requireBegunInTime(asked, asked.body.game, asked.body.finishedAt),
  'POST /lessons/:game': (asked) => requireBegunInTime(asked, asked.param('game'), asked.body.finishedAt),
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

  ...each(askAnAdult, [
    'POST /api/games/guest-invites',
    'POST /api/games/guest-invites/:id/renew',
    'POST /rooms/:code/people/:person/admit',
  ]),
  'POST /matches'(asked) {
    // isputnik.home makes a guest link by inviting the guest in the member's name.
    const { opponent, seats = [] } = asked.body;
    if ([opponent, ...seats].some((seat) => seat && isPerson(seat) && isGuestId(seat.id))) askAnAdult();
    whileThereIsTime(asked);
  },
};

/** The router checks a body against the schema of the same name before its rule sees it. */
export const ruleFor = (endpoint: string): Rule<unknown> =>
  (RULES as Partial<Record<string, Rule<unknown>>>)[endpoint] ?? whileThereIsTime;
