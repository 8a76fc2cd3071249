import { mixSeed, seededRandom } from '../../../engine/core/random.js';
import { turnOf } from '../../../engine/turns/contract.js';
import { teamsOf } from '../../../engine/turns/seats.js';
import { playStep } from '../../../engine/turns/step.js';
import { anyLegalMove, moversView } from '../../../engine/turns/testing/random-play.js';
import { type Pair, type Side } from '../../../engine/turns/two-seats.js';
import { cpuMs } from './cpu-clock.js';
import type { Player, Terms } from './player.js';
import { fieldOf } from './rivals/index.js';

export interface Duel {
  readonly terms: Terms;
  readonly players: Pair<Player>;
  readonly seed: number;
  /** Moves played at random before the players take over; `null` leaves the opening to the game. */
  readonly opening: number | null;
}

export interface PlayedDuel {
  /** Which of the duel's two players won, or `null` for a draw. */
  readonly winner: 0 | 1 | null;
  /** CPU milliseconds for each move of each player. */
  readonly times: Pair<number[]>;
  readonly moves: readonly object[];
}

export const RANDOM_OPENING = 2;

/** Games come in sets that share a seed and an opening, with the seats changed round, so that luck cancels out. */
export async function playGame({ terms, players, seed, opening }: Duel, index: number): Promise<PlayedDuel> {
  const { game, options } = terms;
  // The first player has one team, a different one in turn, and the second has all the others.
  const teams = teamsOf(game, options);
  const rounds = new Set(teams).size;
  const sideIn = (seat: number): Side => (teams[seat] === index % rounds ? 0 : 1);
  const set = Math.floor(index / rounds);
  const gameSeed = mixSeed(seed, set);
  const dice = seededRandom(gameSeed);
  const book = opening === null ? fieldOf(game.id).opening?.(set, terms, dice) : undefined;
  const times: Pair<number[]> = [[], []];
  const moves: object[] = [];
  let state = game.createGame(options, gameSeed);

  async function choose(side: Side): Promise<object> {
    const [view, ply, player] = [moversView(game, state), moves.length, players[side]];
    if (ply < (book?.length ?? opening ?? RANDOM_OPENING))
      return book?.[ply] ?? anyLegalMove(game, view, dice);
    const spent = () => cpuMs() + (player.cpuMsElsewhere?.() ?? 0);
    const started = spent();
    const move = await player.chooseMove({ view, seed: gameSeed, ply });
    times[side].push(spent() - started);
    return move;
  }

  for (let seat = turnOf(state); seat !== null; seat = turnOf(state)) {
    const move = await choose(sideIn(seat));
    const step = playStep(game, state, { seat, move, seed: gameSeed, ply: moves.length });
    state = step.state;
    moves.push(step.move);
  }
  const winner = state.status.kind === 'finished' ? state.status.winner : null;
  return { winner: winner === null ? null : sideIn(winner), times, moves };
}
