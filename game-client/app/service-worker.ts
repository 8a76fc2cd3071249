import { clientsClaim } from 'workbox-core';
import { addPlugins, addRoute, matchPrecache, precache, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { showNotices } from './worker-notices.js';

// A new worker never skips waiting. The old one keeps the old build's files until its last page has closed,
// so an upgrade cannot take a script from under an open game.

/** The files of this build, with Master's weights apart. tools/build/service-worker.ts puts them here. */
declare const BUILT_FILES: PrecacheEntry[];
declare const WEIGHTS: string[];
declare const registration: ServiceWorkerRegistration;

const LOBBY = '/games/';
const SHELL = `${LOBBY}index.html`;
/** Away from home, a request to the host may hang and never fail. */
const PAGE_PATIENCE_MS = 2000;
const SILENT_HOST_PATIENCE_MS = 500;
/** Long enough for a page to open and ask its first questions. */
const OPENING_MS = 5000;

/** When a page was last asked for in vain, if the host has answered nothing since. */
let silentAt = -Infinity;

/** `null` if the host has failed or not answered in time. The request goes on, so a late answer is noticed. */
function ask(request: Request, patienceMs: number): Promise<Response | null> {
  const answered = fetch(request).then((answer) => {
    silentAt = -Infinity;
    return answer;
  });
  const givenUp = new Promise<null>((resolve) => setTimeout(resolve, patienceMs, null));
  return Promise.race([answered.catch(() => null), givenUp]);
}

/** The host comes first, so that an upgrade or the gateway's sign-in page is seen at once. */
async function openPage(
  request: Request,
  withoutHost: () => Promise<Response | undefined>,
): Promise<Response> {
  const answer = await ask(request, PAGE_PATIENCE_MS);
  if (!answer) silentAt = performance.now();
  return answer && answer.status < 500 ? answer : ((await withoutHost()) ?? answer ?? fetch(request));
}

/** Redirected to a sign-in page, a request must not leave that page behind as one of ours. */
const isOurs = (response: Response): boolean => response.ok && !response.redirected;

const isWeights = ({ url }: Request): boolean => WEIGHTS.includes(new URL(url).pathname);

/** Weights are large, so each file is fetched only once Master needs it. It then stays until a build replaces it. */
async function keptWeights(request: Request): Promise<Response> {
  const cache = await caches.open('weights');
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const answer = await fetch(request);
  for (const old of await cache.keys()) if (!isWeights(old)) await cache.delete(old);
  // A full disk must not keep Master from playing.
  if (isOurs(answer)) await cache.put(request, answer.clone()).catch(() => undefined);
  return answer;
}

function keepTheBox(): void {
  addPlugins([{ cacheWillUpdate: ({ response }) => Promise.resolve(isOurs(response) ? response : null) }]);
  precache(BUILT_FILES);
  registerRoute(
    ({ request }) => isWeights(request),
    ({ request }) => keptWeights(request),
  );
  registerRoute(
    new NavigationRoute(({ request }) => openPage(request, () => matchPrecache(SHELL)), {
      denylist: [/^\/games\/(api|guest)\//],
    }),
  );
  // The page that has just opened need not find out all over again that the host is silent.
  registerRoute(
    ({ url }) => performance.now() - silentAt < OPENING_MS && /\/api\/(?!stream)/.test(url.pathname),
    async ({ request }) => (await ask(request, SILENT_HOST_PATIENCE_MS)) ?? Response.error(),
  );
  addRoute();
  clientsClaim();
  showNotices();
}

/** With a wider scope, the worker only stands in for the host's redirects to the lobby. */
function leadToTheLobby(): void {
  const redirect = () => Promise.resolve(Response.redirect(LOBBY));
  registerRoute(
    new NavigationRoute(({ request }) => openPage(request, redirect), { allowlist: [/^\/(games)?(\?|$)/] }),
  );
}

if (registration.scope.endsWith(LOBBY)) keepTheBox();
else leadToTheLobby();
