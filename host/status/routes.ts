import { arcadeGames } from '../../engine/arcade/registry.js';
import { puzzleGames } from '../../engine/puzzles/registry.js';
import { turnGames } from '../../engine/turns/registry.js';
import { route } from '../routing/route.js';
import { version } from '../support/package.js';
import { avatarsFor } from './people-routes.js';

export const statusRoutes = [
  route('GET /health', {
    access: 'public',
    summary: 'Whether the host is up, and its version',
    handle: () => ({ ok: true, version }),
  }),
  route('GET /me', {
    access: 'user',
    summary: 'The caller, and what this host offers',
    handle: async ({ services, services: { channels, config }, caller, query }) => ({
      user: caller.user,
      avatars: await avatarsFor(services, caller.user, query.also?.split(',')),
      games: [...turnGames, ...arcadeGames, ...puzzleGames].map(({ id }) => id),
      guests: config.auth.mode !== 'dev' && !caller.user.child,
      mail: channels.sendsLetters,
      appUrl: config.auth.mode === 'household' && caller.user.role !== 'guest' ? config.appUrl : undefined,
      version,
      stage: config.auth.mode === 'dev' ? 'development' : 'stable',
      auth: config.auth.mode,
      confirmsMoves: await services.members.confirmsMoves(caller.user.id),
      onTv: caller.onTv || undefined,
      locksIn: caller.locksIn,
      otherMatches: caller.otherMatches,
    }),
  }),
  route('POST /me/preferences', {
    access: 'member',
    summary: 'Choose whether to be asked before each move is played',
    async handle({ services, caller, body }) {
      await services.members.setConfirmsMoves(caller.user, body.confirmsMoves);
      return { ok: true };
    },
  }),
];
