import { clientsClaim } from 'workbox-core';
import { addPlugins, addRoute, matchPrecache, precache, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

// A new worker never skips waiting. The old one keeps the old build's files until its last page has closed,
// so an upgrade cannot take a script from under an open game.

/** Every file of this build, put here by tools/build/service-worker.ts. */
declare const BUILT_FILES: PrecacheEntry[];

const SHELL = '/games/index.html';
/** Away from home, a request to the host may hang and never fail. */
const PATIENCE_MS = 5000;

/** The host comes first, so that an upgrade or the gateway's sign-in page is seen at once. */
async function openPage({ request }: { request: Request }): Promise<Response> {
  const asked = fetch(request);
  const givenUp = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const answer = await Promise.race([asked.catch(() => null), givenUp]);
  return answer && answer.status < 500 ? answer : ((await matchPrecache(SHELL)) ?? asked);
}

// Redirected to a sign-in page, a request must not leave that page behind as one of ours.
addPlugins([
  {
    cacheWillUpdate: ({ response }) => Promise.resolve(response.ok && !response.redirected ? response : null),
  },
]);
precache(BUILT_FILES);
registerRoute(new NavigationRoute(openPage, { denylist: [/^\/games\/(api|guest)\//] }));
addRoute();
clientsClaim();
