import type { ComputerTurn } from '../../engine/turns/computer.js';
import { opponentsMove, timerOn } from '../../engine/turns/opponent.js';

interface Question {
  game: string;
  turn: ComputerTurn;
  withinMs: number;
}

/** A computer seat's move. Runs in a worker. */
export const think = ({ game, turn, withinMs }: Question): Promise<object> =>
  opponentsMove(
    game,
    turn,
    timerOn(() => performance.now(), withinMs),
  );
