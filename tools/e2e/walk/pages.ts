import { at } from '../../../engine/core/lists.js';
import type { JoinLink } from '../../../host/wire/index.js';
import { bodyOf, type Family } from './family.js';
import { gameUnderWay, playButton } from './games.js';
import { made, page, through, type Stop } from './stop.js';

const MENU = '.game-bar > button:last-of-type';
const HELP = '.game-bar > button:first-of-type';

const overChess = (name: string, ...selectors: string[]): Stop => ({
  name,
  visit: (family) => ({ path: '/games/chess', script: gameUnderWay(family, 'chess') }),
  arrive: through(...selectors),
});

async function sharedMatch(family: Family, game: string): Promise<string> {
  const id = await family.match(game, 10);
  const { api } = at(family.members, 1);
  bodyOf(await api.post(`/matches/${id}/messages`, { text: 'Ура! 🎉 <b>Good</b> game, سلام' }));
  bodyOf(await api.post(`/matches/${id}/draw`, { action: 'offer' }));
  bodyOf(await api.post(`/matches/${id}/big-screen`, { shared: true }));
  return id;
}

const won = (family: Family, game: string) => family.finishedMatch(game, at(family.members, 1));

/** Everything but the games in play and their company: pages, and the dialogs over them. */
export const pageStops: readonly Stop[] = [
  page('lobby', '', '.tile'),
  page('person', '', '.person', '.person-menu button'),
  page('invite', '', '[data-game="checkers"] .tile-actions button', '.game-form'),
  page('new-game', '', playButton('chess'), '.game-form'),
  page('deploy', 'starbattle', '.game-form footer .primary', '[data-phase="playing"] [data-target]'),
  overChess('menu', MENU, '.menu-list'),
  overChess('help', HELP, 'dialog'),
  page('challenge', 'checkers?daily', 'dialog'),
  page('puzzle-list', 'crossmath', '.puzzle-name', 'dialog'),
  made('online', async (family) => `chess/m/${await sharedMatch(family, 'chess')}`, '[data-target]'),
  made(
    'invitation',
    async (family) => `dots/m/${await family.invite('dots', [at(family.members, 1), family.admin])}`,
    'canvas',
  ),
  made(
    'finished',
    async (family) => `dominoes/m/${await won(family, 'dominoes')}`,
    '[data-phase="finished"] canvas',
  ),
  made('big-screen', async (family) => `tv/${await sharedMatch(family, 'starbattle')}`, 'canvas'),
  page('history', 'history', 'a[href*="/replay/"]'),
  page('replay', 'history', 'a[href*="/chess/replay/"]', '[data-phase="replay"] canvas'),
  page('analysis', 'chess/analysis', '[data-phase="free"] canvas'),
  page('editor', 'chess/analysis?fen=7k/8/6K1/8/8/8/8', 'canvas'),
  made('review', async (family) => `chess/replay/${await won(family, 'chess')}?review`, '.verdict'),
  page('mistakes', 'chess/mistakes', 'a.primary[href*="history"]'),
  page('lessons', 'chess/learn', '.path-map'),
  page('lesson', 'chess/learn/rook', '.lesson canvas'),
  page('learning', 'chess?learning', '.table canvas'),
  page('bring', 'bring', 'textarea'),
  page('board', 'board', '.cabinet li'),
  page('chart', 'board?game=chess', '.chart canvas'),
  page('approve-tv', 'approve-tv', 'input'),
  ...[
    'members',
    'devices',
    'guests',
    'status',
    'children',
    'notices',
    'address',
    'events',
    'log',
    'backups',
  ].map((section) => page(`admin-${section}`, `admin#${section}`, '.admin-section > :not(.spinner)')),
  { name: 'door', visit: () => ({ signedIn: undefined }), arrive: through('main h1') },
  {
    name: 'join',
    async visit({ admin, members }) {
      const link = await admin.api.post<JoinLink>(`/api/household/members/${at(members, 1).id}/links`);
      return { path: new URL(bodyOf(link).url).pathname, signedIn: undefined };
    },
    arrive: through('main .primary'),
  },
  page('not-found', 'no/such/page', '.notice'),
];
