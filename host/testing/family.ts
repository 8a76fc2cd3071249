import type { MatchSummary, NewGuestLink, NewMember, Room, SignedIn } from '../wire/index.js';
import { Client, GATEWAY_SECRET, gatewayHeaders, type Headers } from './client.js';
import { tokenIn } from './household.js';
import type { PushService } from './push-service.js';

/**
 * `member` and `guest` play each other. The `onlooker`, the `child`, who has time to play, and the `admin` are of
 * the family, but have no seat. The `visitor` was let into a room, which only a household does.
 */
export const CALLERS = [
  ...(['nobody', 'wrongSecret', 'removed', 'guest', 'otherGuest', 'visitor'] as const),
  ...(['member', 'onlooker', 'child', 'admin'] as const),
];
export type CallerKind = (typeof CALLERS)[number];
const RELATIVES = ['member', 'onlooker', 'admin'] as const;
type Relative = (typeof RELATIVES)[number];

export type Mode = 'gateway' | 'household';

/** The host's settings. It believes `X-Forwarded-For`, so that a caller can come from a new address. */
export const settingsFor = (mode: Mode): NodeJS.ProcessEnv => ({
  GATEWAY_SECRET: mode === 'gateway' ? GATEWAY_SECRET : '',
  TRUST_PROXY: 'loopback',
  BACKUP_KEEP: '1',
});

const SESSION = 'isputnik_games_session';
const GUEST = 'isputnik_guest';
const VISITOR = 'isputnik_games_visitor';
const MEMBERS = '/api/household/members';
/** Below every limit on what one member may do in a minute. */
const ALLOWANCE = 4;

const withCookie = (name: string, token = ''): Headers => ({
  Cookie: `isputnik_csrf=csrf; ${name}=${token}`,
  'X-CSRF-Token': 'csrf',
});

/** One caller of every kind, made over HTTP, as the headers that each would send. */
export class Family {
  readonly ids: Record<Relative, string> = { member: '', onlooker: '', admin: '' };
  /** The link of the current guest, in a household. */
  guestLink = { id: '', path: '' };
  setupToken = '';
  private readonly callers: Partial<Record<CallerKind | 'founder', Headers>> = {};
  /** By the code of their room. */
  private readonly visitors = new Map<string, Headers>();
  private made = 0;
  private spent = 0;

  private constructor(
    readonly origin: string,
    readonly mode: Mode,
    readonly push?: PushService,
  ) {}

  /** `greeting` is what the host printed as it started, and `push` its stand-in for a push service. */
  static async gather(origin: string, mode: Mode, greeting: string, push?: PushService): Promise<Family> {
    const family = new Family(origin, mode, push);
    const { callers } = family;
    if (mode === 'household') {
      family.setupToken = tokenIn(greeting);
      callers.founder = await family.signIn('setup', { token: family.setupToken, name: 'Founder' });
    }
    // The first member is replaced, and so becomes the removed one.
    for (const kind of ['member', ...RELATIVES] as const) await family.recast(kind);
    await family.invite('member', 'guest');
    await family.invite('onlooker', 'otherGuest');
    await family.enrolChild();
    await family.letVisitorIn();
    callers.wrongSecret =
      mode === 'household'
        ? {
            ...gatewayHeaders({ id: family.ids.admin, role: 'admin' }),
            ...withCookie(SESSION, 'x'.repeat(32)),
          }
        : { ...callers.admin, 'X-Isputnik-Gateway': `${GATEWAY_SECRET}x` };
    return family;
  }

  headersOf(kind: CallerKind | 'founder'): Headers {
    return this.callers[kind] ?? (this.mode === 'household' ? withCookie('other') : {});
  }

  /** The answer's body, or an error if the host refuses. */
  async ask<Body>(kind: CallerKind | 'founder', method: string, path: string, body?: unknown): Promise<Body> {
    const answer = await this.clientOf(kind).send<Body>(method, path, body);
    if (answer.status >= 400) throw new Error(`${method} ${path}: ${answer.status} ${answer.body.error}`);
    return answer.body;
  }

  clientOf(kind: CallerKind | 'founder'): Client {
    const address = `2001:db8::${(++this.made % 0x10000).toString(16)}`;
    return new Client(() => this.origin, { ...this.headersOf(kind), 'X-Forwarded-For': address });
  }

  addMember(): Promise<NewMember> {
    return this.ask<NewMember>('founder', 'POST', MEMBERS, { name: `Relative ${++this.made}` });
  }

  /** Gives the part to a new person, and removes the one who had it. */
  private async recast(kind: Relative): Promise<void> {
    const [former, role] = [this.ids[kind], kind === 'admin' ? 'admin' : 'member'] as const;
    if (this.mode === 'gateway') {
      // isputnik.home no longer names someone whom it has removed.
      this.callers.removed = { 'X-Isputnik-Gateway': GATEWAY_SECRET };
      this.ids[kind] = `${kind}-${++this.made}`;
      this.callers[kind] = gatewayHeaders({ id: this.ids[kind], role });
      return;
    }
    if (former) {
      await this.ask('founder', 'DELETE', `${MEMBERS}/${former}`);
      this.callers.removed = this.callers[kind];
    }
    const { member, link } = await this.addMember();
    if (role === 'admin') await this.ask('founder', 'PATCH', `${MEMBERS}/${member.id}`, { role });
    this.ids[kind] = member.id;
    this.callers[kind] = await this.signIn('join', { token: tokenIn(link.url) });
    // A guest's link ends with whoever made it.
    if (kind === 'onlooker' && former) await this.invite(kind, 'otherGuest');
    if (kind === 'member' && this.callers.guest) await this.invite(kind, 'guest');
  }

  /** For after a request that may have signed its caller out. */
  async readmit(kind: CallerKind): Promise<void> {
    const relative = RELATIVES.find((each) => each === kind);
    if (relative) await this.recast(relative);
    if (kind === 'child') await this.enrolChild();
  }

  private async enrolChild(): Promise<void> {
    const added = this.mode === 'household' ? await this.addMember() : undefined;
    const { id, name } = added?.member ?? { id: `child-${++this.made}`, name: 'Mila' };
    await this.ask('admin', 'POST', '/admin/children', { id, name });
    this.callers.child = added
      ? await this.signIn('join', { token: tokenIn(added.link.url) })
      : gatewayHeaders({ id });
  }

  /** Makes the `visitor` one of this room, or else of the founder's. */
  async letVisitorIn(room?: string): Promise<void> {
    if (this.mode === 'gateway') return;
    const code = room ?? (await this.ask<Room>('founder', 'POST', '/rooms')).code;
    if (!this.visitors.has(code)) {
      const [browser, name] = [this.clientOf('nobody'), `Visitor ${++this.made}`];
      await browser.post(`/api/household/visitors/${code}`, { name });
      const { waiting } = await this.ask<Room>('founder', 'GET', `/rooms/${code}`);
      const id = waiting.find((each) => each.name === name)?.id;
      await this.ask('founder', 'POST', `/rooms/${code}/people/${id}/admit`);
      this.visitors.set(code, withCookie(VISITOR, browser.cookies.get(VISITOR)));
    }
    this.callers.visitor = this.visitors.get(code);
  }

  /** Call before the member does something that is limited by the minute. */
  async spare(): Promise<void> {
    if (this.mode === 'household' && ++this.spent % ALLOWANCE === 0) await this.recast('member');
  }

  /** The member invites a new `guest` to small Dots, and has the first move. Gives the match's id. */
  async inviteGuest(): Promise<string> {
    await this.spare();
    return this.invite('member', 'guest');
  }

  private async invite(from: Relative, kind: 'guest' | 'otherGuest'): Promise<string> {
    const game = { game: 'dots', options: { size: 10 } };
    if (this.mode === 'gateway') {
      const opponent = { id: `guest_${++this.made}`, name: 'Tom' };
      const { id } = await this.ask<MatchSummary>(from, 'POST', '/matches', { ...game, opponent });
      this.callers[kind] = gatewayHeaders({ ...opponent, role: 'guest', guestMatch: id });
      return id;
    }
    const request = { ...game, guestName: 'Tom' };
    const made = await this.ask<NewGuestLink>(from, 'POST', '/api/games/guest-invites', request);
    const path = new URL(made.url).pathname;
    if (kind === 'guest') this.guestLink = { id: made.invite.id, path };
    this.callers[kind] = withCookie(GUEST, path.split('/').at(-1));
    return made.match.id;
  }

  private async signIn(route: 'setup' | 'join', request: object): Promise<Headers> {
    const browser = this.clientOf('nobody');
    const { status, body } = await browser.post<SignedIn>(`/api/household/${route}`, request);
    if (status !== 200) throw new Error(`Signing in answered ${status}: ${body.error}`);
    return withCookie(SESSION, browser.cookies.get(SESSION));
  }
}
