import { findPuzzleGame } from '../../engine/puzzles/registry.js';
import type { Route } from '../routing/route.js';
import type { Services } from '../services/services.js';
import { addPlay } from './counting.js';
import { requireChildrenAwake } from './matches.js';
import { ruleFor } from './rules.js';

/** A puzzle's route has its game's id in place of `:game`. */
function endpointOf({ method, path }: Route): string {
  const [, first = '', ...rest] = path.replace('/games/api', '').split('/');
  return `${method} /${[findPuzzleGame(first) ? ':game' : first, ...rest].join('/')}`;
}

/** The invitation that a request accepts. Asking for a rematch accepts another player's offer of one. */
async function invitationTakenUp(name: string, { matches }: Services, param: (name: string) => string) {
  if (name === 'POST /matches/:id/accept') return param('id');
  return name === 'POST /matches/:id/rematch' ? (await matches.read(param('id'))).rematch?.id : undefined;
}

/** The route, keeping to a child's limits. */
export function guardChildren(route: Route): Route {
  if (route.access === 'public') return route;
  const name = endpointOf(route);
  const rule = ruleFor(name);
  return {
    ...route,
    async handle(call) {
      const { services, caller } = call;
      if (!('user' in caller)) return route.handle(call);
      const invitation = await invitationTakenUp(name, services, call.param);
      if (invitation) await requireChildrenAwake(services, invitation, caller.user);
      const { user } = caller;
      const child = services.children.all.get(user.id);
      if (!child) return route.handle(call);
      const played = await rule({ ...call, child, user, now: services.now(), path: route.path });
      const answer = await route.handle(call);
      if (played) {
        await addPlay(services, user.id, [played]).catch((err: unknown) =>
          services.log.error({ err }, 'Could not count a child’s play'),
        );
      }
      return answer;
    },
  };
}
