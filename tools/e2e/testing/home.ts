import httpProxy from '@fastify/http-proxy';
import Fastify, { type FastifyInstance, type FastifyRequest } from 'fastify';
import { CONTENT_SECURITY_POLICY } from '../../../host/identity/browser-policy.js';
import { Client, gatewayHeaders } from '../../../host/testing/client.js';
import type { GuestInvite, GuestInviteRequest, MatchSummary, User } from '../../../host/wire/index.js';

const CSRF = 'homes-csrf-token';
const cookieIn = ({ headers }: FastifyRequest, name: string) =>
  new RegExp(`(?:^|; )${name}=([^;]*)`).exec(headers.cookie ?? '')?.[1];

/** isputnik.home as the games meet it: its sign-in, its routes and its proxy, on loopback. */
export class Home {
  origin = '';
  /** By the token in a browser's cookie. Opening `/enter/<token>` sets that cookie. */
  readonly sessions = new Map<string, User>();
  family: User[] = [];
  /** What its plain GET routes answer. One that is left out fails. */
  answers: Record<string, object> = {};
  gamesOn = true;
  previewing = false;
  private readonly app: FastifyInstance = Fastify({ forceCloseConnections: true });
  private readonly invites: GuestInvite[] = [];

  async start(games: string): Promise<this> {
    this.guard();
    this.serveOwnRoutes();
    this.serveGuestLinks(games);
    await this.app.register(httpProxy, {
      upstream: games,
      prefix: '/games',
      rewritePrefix: '/games',
      replyOptions: {
        rewriteRequestHeaders: (request, headers) => ({
          ...Object.fromEntries(Object.entries(headers).filter(([name]) => !name.startsWith('x-isputnik-'))),
          ...gatewayHeaders(this.userOf(request as FastifyRequest) ?? ''),
        }),
        onError: (reply) => void reply.code(502).send({ error: 'The games server is not answering.' }),
      },
    });
    this.origin = await this.app.listen({ host: '127.0.0.1', port: 0 });
    return this;
  }

  async stop(): Promise<void> {
    await this.app.close();
  }

  private userOf(request: FastifyRequest): User | undefined {
    return this.sessions.get(cookieIn(request, 'sid') ?? '');
  }

  private guard(): void {
    this.app.addHook('onRequest', async (request, reply) => {
      const { url, method, headers } = request;
      reply.header('Content-Security-Policy', CONTENT_SECURITY_POLICY);
      if (method !== 'GET' && headers['x-csrf-token'] !== CSRF)
        return reply.code(403).send({ error: 'Bad CSRF token' });
      if (method !== 'GET' && this.previewing)
        return reply.code(403).send({ error: 'Preview mode is read-only' });
      if (!url.startsWith('/games/')) return undefined;
      if (!this.userOf(request)) {
        if (!url.startsWith('/games/api/')) return reply.redirect(`/login?next=${encodeURIComponent(url)}`);
        const guest = cookieIn(request, 'sid')?.startsWith('guest_') || undefined;
        return reply.code(401).send({ error: 'Not signed in', guest });
      }
      return this.gamesOn || !url.startsWith('/games/api/')
        ? undefined
        : reply.code(404).send({ error: 'Not found' });
    });
  }

  private serveOwnRoutes(): void {
    this.app.get<{ Params: { token: string } }>('/enter/:token', ({ params }, reply) =>
      reply
        .header('Set-Cookie', [`sid=${params.token}; Path=/; HttpOnly`, `isputnik_csrf=${CSRF}; Path=/`])
        .redirect('/games/'),
    );
    this.app.get('/login', () => 'Sign in to iSputnik');
    this.app.get('/api/games/members', () => ({
      members: this.family.map(({ id, name }) => ({ id, name })),
    }));
    this.app.post('/api/auth/logout', (request) => ({
      ok: this.sessions.delete(cookieIn(request, 'sid') ?? ''),
    }));
    this.app.setNotFoundHandler(({ url }, reply) =>
      reply
        .code(this.answers[url] ? 200 : url.includes('video') ? 401 : 500)
        .send(this.answers[url] ?? 'Oops'),
    );
  }

  private serveGuestLinks(games: string): void {
    const path = '/api/games/guest-invites';
    this.app.get(path, () => ({ invites: this.invites }));
    this.app.post<{ Body: GuestInviteRequest }>(path, async (request, reply) => {
      const inviter = this.userOf(request);
      if (!inviter) return reply.code(401).send({ error: 'Not signed in' });
      const { guestName, ...terms } = request.body;
      const id = `guest_${this.invites.length}`;
      const opponent = { id, name: guestName };
      const asInviter = new Client(() => games, gatewayHeaders(inviter));
      const { body: match } = await asInviter.post<MatchSummary>('/matches', { ...terms, opponent });
      this.sessions.set(id, {
        ...opponent,
        role: 'guest',
        lang: inviter.lang,
        theme: 'system',
        guestMatch: match.id,
      });
      const times = { createdAt: match.createdAt, expiresAt: match.createdAt, revokedAt: null };
      const visits = { openedCount: 0, firstOpenedAt: null, lastSeenAt: null, lastIp: null };
      const about = { id, guestId: id, guestName, game: match.game, matchId: match.id, createdBy: inviter };
      const invite: GuestInvite = { ...about, ...times, ...visits, state: 'live' };
      this.invites.unshift(invite);
      return reply.code(201).send({ invite, url: `${this.origin}/enter/${id}`, match });
    });
    this.app.post<{ Params: { id: string } }>(`${path}/:id/renew`, ({ params: { id } }) => ({
      invite: this.invites.find((each) => each.id === id),
      url: `${this.origin}/enter/${id}`,
    }));
    this.app.delete<{ Params: { id: string } }>(`${path}/:id`, ({ params: { id } }) => {
      const invite = this.invites.find((each) => each.id === id);
      this.sessions.delete(id);
      return { invite: invite && Object.assign(invite, { state: 'revoked' }) };
    });
  }
}
