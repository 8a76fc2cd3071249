import { signal } from '@preact/signals';
import type { Me } from '../../host/wire/index.js';
import { findGame } from '../../scenes/registry.js';
import type * as MatchPage from '../features/turns/MatchPage.js';
import { playAsGuest } from '../platform/net/api.js';
import { whoIsHere } from '../platform/session/last-visitor.js';

const linkedMatch = () => /^\/games\/(?<game>\w+)\/m\/(?<id>[\w-]+)/.exec(location.pathname)?.groups;

/** About as long as a slow phone takes to put up a board whose code has come. */
const STAGING_MS = 1000;

/** A match's link has been followed, and whatever its board can do without waits for that. */
export const isArriving = signal(false);

let askedAhead: Promise<Me> | undefined;

/** A guest is known by the match in the address. */
export function askWhoIsHere(): Promise<Me> {
  playAsGuest(linkedMatch()?.id);
  const asked = askedAhead ?? whoIsHere();
  askedAhead = undefined;
  return asked;
}

let matchPage: Promise<typeof MatchPage> | undefined;

/** Importing it again would take a later task, and the match would be asked for behind the board's heavy work. */
export const loadMatchPage = () => (matchPage ??= import('../features/turns/MatchPage.js'));

/** A match's link says what its page will need, so that is asked for at once, and the renderer and the pictures are made ready while the rest comes. The page meets any failure again. */
export function fetchAhead(): void {
  const entry = findGame(linkedMatch()?.game ?? '');
  if (entry?.kind !== 'turns') return;
  isArriving.value = true;
  askedAhead = askWhoIsHere();
  const code = [
    // First in the queue, so that its pictures are decoded while the line is still busy.
    entry.load().then(({ look }) => look.preload?.()),
    loadMatchPage(),
    import('../features/turns/OpenMatch.js'),
    import('../../engine/turns/games.js').then(({ loadPart }) => loadPart(entry.id, 'rules')),
    import('../../scenes/stage/renderer.js').then(({ Renderer }) => Renderer.get()),
  ];
  void Promise.allSettled([askedAhead, ...code]).then(() =>
    setTimeout(() => (isArriving.value = false), STAGING_MS),
  );
}
