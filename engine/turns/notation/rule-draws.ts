import { turnOf, type GameDefinition } from '../contract.js';
import type { GameLine } from '../match.js';
import { playStep } from '../step.js';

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

/** After how many plies our own rules end a game, which is sooner where its players had to claim a draw. */
export function endUnder(game: GameDefinition, { options, seed, plies }: GameLine): number {
  let state = game.createGame(options, seed);
  for (const [ply, { move, event }] of plies.entries()) {
    if (turnOf(state) === null) return ply;
    ({ state } = playStep(game, state, { seat: event.by, move, seed, ply }));
  }
  return turnOf(state) === null ? plies.length : Infinity;
}
