export const LOBBY = '/games/';
export const MATCH_LIST = `${LOBBY}#matches`;
export const BOARD = `${LOBBY}board`;
export const challengePath = (game: string): string => `/games/${game}?daily`;
export const SERVICE_WORKER = `${LOBBY}service-worker.js`;
export const ADMIN = `${LOBBY}admin`;
export const APPROVE_TV = `${LOBBY}approve-tv`;
export const BIG_SCREEN = `${LOBBY}tv`;
/** After a match's path: it is shown with nothing secret, or on a TV with its player's secrets after all. */
export const IN_REVIEW = '?review';
export const [AS_ONLOOKER, AS_PLAYER] = ['?as=onlooker', '?as=player'];
export const watchPath = (match: string): string => `${BIG_SCREEN}/${match}`;
export const roomPath = (code: string): string => `${LOBBY}room/${code}`;
/** A code may have been typed from the TV, in either case. */
export const roomCodeIn = (path: string): string | undefined =>
  /^\/games\/room\/(\w+)\/?$/.exec(path)?.[1]?.toUpperCase();
export const gamePath = (game: string): string => `/games/${game}`;
/** Without a lesson, the path through them all. */
export const lessonsPath = (game: string, lesson?: string): string =>
  `/games/${game}/learn${lesson ? `/${lesson}` : ''}`;
export const learningGamePath = (game: string): string => `/games/${game}?learning`;
export const matchPath = ({ game, id }: { game: string; id: string }): string => `/games/${game}/m/${id}`;
export const mistakesPath = (game: string): string => `/games/${game}/mistakes`;
export const runPath = (game: string, run: number): string => `/games/${game}?run=${run}`;
export const BRING_IN = `${LOBBY}bring`;
export const BROUGHT_GAME = `${BRING_IN}/game`;
export const HISTORY = `${LOBBY}history`;
/** Without a member, the reader's own games. */
export const historyPath = ({ member, game }: { member?: string; game?: string }): string =>
  `${HISTORY}?${new URLSearchParams({ ...(member && { member }), ...(game && { game }) })}`.replace(
    /\?$/,
    '',
  );
export const replayPath = ({ game, id }: { game: string; id: string }): string =>
  `/games/${game}/replay/${encodeURIComponent(id)}`;
export const analysisPath = (game: string): string => `/games/${game}/analysis`;
