import type { Me } from '../../host/wire/index.js';
import { findGame } from '../../scenes/registry.js';
import { playAsGuest } from '../platform/net/api.js';
import { ignoreFailure } from '../platform/net/coalesce.js';
import { whoIsHere } from '../platform/session/last-visitor.js';

const linkedMatch = () => /^\/games\/(?<game>\w+)\/m\/(?<id>[\w-]+)/.exec(location.pathname)?.groups;

let askedAhead: Promise<Me> | undefined;

/** A guest is known by the match in the address. */
export function askWhoIsHere(): Promise<Me> {
  playAsGuest(linkedMatch()?.id);
  const asked = askedAhead ?? whoIsHere();
  askedAhead = undefined;
  return asked;
}

/** A match's link says what its page will need, so that is asked for at once. The page meets any failure again. */
export function fetchAhead(): void {
  const entry = findGame(linkedMatch()?.game ?? '');
  if (entry?.kind !== 'turns') return;
  askedAhead = askWhoIsHere();
  const code = [
    import('../features/turns/MatchPage.js'),
    import('../features/turns/OpenMatch.js'),
    entry.load(),
  ];
  Promise.all([askedAhead, ...code]).catch(ignoreFailure);
}
