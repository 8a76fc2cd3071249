import { mixSeed, seededRandom } from '../../engine/core/random.js';
import { computerMove, type Computer, type Level } from '../../engine/turns/computer.js';
import { otherSeat, turnOf, type GameDefinition, type Pair, type Seat } from '../../engine/turns/contract.js';
import { anyLegalMove, playOut } from '../../engine/turns/testing/random-play.js';

export interface Duel {
  readonly game: GameDefinition;
  readonly computer: Computer;
  readonly options: object;
  readonly levels: Pair<Level>;
  readonly seed: number;
  /** Moves played at random before the computers take over. */
  readonly opening: number;
}

export interface Outcome {
  /** Which of the duel's two levels won, or `null` for a draw. */
  readonly winner: 0 | 1 | null;
  /** CPU milliseconds for each move of each level. */
  readonly times: Pair<number[]>;
}

/** CPU time, unlike the wall clock, means the same on a busy machine. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Games come in pairs that share a seed and an opening, with the seats swapped, so that luck cancels out. */
export function playGame({ game, computer, options, levels, seed, opening }: Duel, index: number): Outcome {
  const gameSeed = mixSeed(seed, index >> 1);
  const dice = seededRandom(gameSeed);
  const sideIn = (seat: Seat) => (index % 2 === 0 ? seat : otherSeat(seat));
  const times: Pair<number[]> = [[], []];
  const { states } = playOut(game, options, gameSeed, (view, ply) => {
    if (ply < opening) return anyLegalMove(game, view, dice);
    const side = sideIn(turnOf(view) ?? 0);
    const started = cpuMs();
    const move = computerMove(computer, { view, level: levels[side], seed: gameSeed, ply });
    times[side].push(cpuMs() - started);
    return move;
  });
  const status = states.at(-1)?.status;
  const winner = status?.kind === 'finished' ? status.winner : null;
  return { winner: winner === null ? null : sideIn(winner), times };
}
