export const LOBBY = '/games/';
export const MATCH_LIST = `${LOBBY}#matches`;
export const ADMIN = `${LOBBY}admin`;
export const APPROVE_TV = `${LOBBY}tv`;
export const gamePath = (game: string): string => `/games/${game}`;
export const matchPath = ({ game, id }: { game: string; id: string }): string => `/games/${game}/m/${id}`;
export const runPath = (game: string, run: number): string => `/games/${game}?run=${run}`;
export const HISTORY = `${LOBBY}history`;
export const replayPath = ({ game, id }: { game: string; id: string }): string =>
  `/games/${game}/replay/${encodeURIComponent(id)}`;
