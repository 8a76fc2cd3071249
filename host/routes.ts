import { addressRoutes } from './address/routes.js';
import { adminRoutes } from './admin/routes.js';
import { arcadeRoutes } from './arcade/routes.js';
import { recoveryRoutes } from './backup/recovery-routes.js';
import { backupRoutes } from './backup/routes.js';
import { guardChildren } from './children/guard.js';
import { childRoutes } from './children/routes.js';
import type { Auth } from './config/config.js';
import { honourRoutes } from './honours/routes.js';
import { householdRoutes } from './household/routes.js';
import { devFamily } from './identity/dev.js';
import { lessonRoutes } from './lessons/routes.js';
import { lobbyRoutes } from './matches/lobby-routes.js';
import { streamRoutes } from './matches/stream-routes.js';
import { tableRoutes } from './matches/table-routes.js';
import { channelRoutes } from './notices/channel-routes.js';
import { mailRoutes } from './notices/mail-routes.js';
import { pushRoutes } from './notices/push-routes.js';
import { playRoutes } from './play/routes.js';
import { mistakeRoutes } from './puzzles/mistakes.js';
import { puzzleRoutes } from './puzzles/routes.js';
import { historyRoutes } from './records/history-routes.js';
import { recordRoutes } from './records/routes.js';
import { strengthRoutes } from './records/strength-routes.js';
import { roomRoutes } from './rooms/routes.js';
import { visitorRoutes } from './rooms/visitor-routes.js';
import type { Route } from './routing/route.js';
import { shelfRoutes } from './shelf/routes.js';
import { statsRoutes } from './stats/routes.js';
import { homeRoutes } from './status/home-routes.js';
import { peopleRoutes } from './status/people-routes.js';
import { statusRoutes } from './status/routes.js';

/** The routes of every mode: a line for each capability. */
export const gameRoutes: readonly Route[] = [
  // Being here, and playing online.
  ...statusRoutes,
  ...peopleRoutes,
  ...lobbyRoutes,
  ...tableRoutes,
  ...streamRoutes,
  // Play on a device, and its results.
  ...playRoutes,
  ...arcadeRoutes,
  ...statsRoutes,
  ...honourRoutes,
  ...recordRoutes,
  ...historyRoutes,
  ...strengthRoutes,
  ...puzzleRoutes,
  // Looking after the host.
  ...adminRoutes,
  ...backupRoutes,
];

/** The routes with which a front door plays isputnik.home's part. */
function doorRoutes(auth: Auth): Route[] {
  if (auth.mode === 'household')
    return [...householdRoutes(), ...visitorRoutes(), ...recoveryRoutes(), ...mailRoutes, ...addressRoutes()];
  return auth.mode === 'dev' ? homeRoutes(() => devFamily(auth.user)) : [];
}

export const routesFor = (auth: Auth): Route[] =>
  [
    ...gameRoutes,
    ...roomRoutes(),
    ...pushRoutes(),
    ...channelRoutes(),
    ...childRoutes(),
    ...shelfRoutes(),
    ...mistakeRoutes(),
    ...lessonRoutes(),
    ...doorRoutes(auth),
  ].map(guardChildren);
