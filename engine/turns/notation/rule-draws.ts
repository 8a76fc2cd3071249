import type { GameDefinition } from '../contract.js';

/** For a game played elsewhere: players there must claim a draw that our referee calls, and may play on. */
export const withoutRuleDraws = (game: GameDefinition): GameDefinition => ({
  ...game,
  applyMove(state, move, context) {
    const next = game.applyMove(state, move, context);
    if (next.status.kind === 'playing' || next.status.winner !== null) return next;
    const turn = 1 - context.seat;
    const resumed = { ...next, status: { kind: 'playing', turn } } as const;
    return game.legalMoves(resumed, turn).length > 0 ? resumed : next;
  },
});
