import { awardsEarned } from '../../engine/core/award.js';
import type { Level } from '../../engine/turns/computer.js';
import type { Seat } from '../../engine/turns/contract.js';
import type { StoredMatch } from '../../engine/turns/match.js';
import { requireGame, turnAwards } from '../../engine/turns/registry.js';
import { restoreMatch } from '../../engine/turns/replay.js';
import { ownEvents } from '../../engine/turns/victory.js';

export interface WonGame {
  game: string;
  stored: StoredMatch;
  level: Level | null;
  winners: readonly { memberId: string; seat: Seat }[];
}

/** A worker's task: replays a game, and finds each winner's awards and count of moves. */
export function judgeVictory({ game, stored, level, winners }: WonGame) {
  const { options, seed, computers, state, plies } = restoreMatch(requireGame(game), stored);
  const feed = plies.map(({ event }) => event);
  // Feats are not earned against an opponent that lets them happen.
  const offered = {
    [game]: (turnAwards[game] ?? []).filter(({ metal }) => level !== 'beginner' || metal === 'bronze'),
  };
  return {
    start: { options, seed, computers },
    winners: winners.map(({ memberId, seat }) => {
      const victory = { state, feed, seat, level };
      return { memberId, awards: awardsEarned(offered, game, victory), moves: ownEvents(victory).length };
    }),
  };
}
