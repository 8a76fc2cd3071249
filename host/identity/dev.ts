import { LOCAL_NAME } from '../http/addresses.js';
import type { Context } from '../http/context.js';
import { Refusal } from '../http/refusal.js';
import type { User } from '../wire/index.js';
import { browserPolicy } from './browser-policy.js';
import { socketSource, type FrontDoor } from './door.js';

const USER_COOKIE = 'isputnik_dev_user';
const FORWARDING = /^(forwarded|via|x-forwarded-.*|x-real-ip|x-isputnik-gateway)$/;

const MADE_UP: readonly User[] = [
  { id: 'vera', name: 'Vera', role: 'member', lang: 'en', theme: 'light' },
  { id: 'ilya', name: 'Ilya', role: 'member', lang: 'en', theme: 'dark' },
  { id: 'babushka', name: 'Бабушка', role: 'member', lang: 'ru', theme: 'light' },
];

export const devFamily = (developer: User): User[] => [
  developer,
  ...MADE_UP.filter(({ id }) => id !== developer.id),
];

function isLocal(ctx: Context): boolean {
  const origin = ctx.get('Origin');
  return (
    /^(127\.|::1$)/.test(ctx.state.ip) &&
    LOCAL_NAME.test(ctx.get('Host')) &&
    (!origin || LOCAL_NAME.test(origin.replace(/^https?:\/\//, ''))) &&
    !Object.keys(ctx.headers).some((name) => FORWARDING.test(name))
  );
}

/** Lets anyone on this machine in, as the developer or as the member of the family that a cookie names. */
export function devDoor(developer: User): FrontDoor {
  const family = devFamily(developer);
  return {
    guards: [browserPolicy],
    sourceOf: socketSource,
    identify(ctx) {
      if (!isLocal(ctx)) {
        throw new Refusal(401, 'dev-local-only', 'With DEV_USER set, the host answers only on localhost.');
      }
      const chosen = ctx.cookies.get(USER_COOKIE);
      return { user: family.find(({ id }) => encodeURIComponent(id) === chosen) ?? developer };
    },
  };
}
