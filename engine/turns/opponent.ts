import { computerMove, randomAt, type ComputerTurn } from './computer.js';
import { loadComputer } from './computers.js';
import { loadMaster } from './masters.js';

/** Leaves room to unwind and answer within the second that master is allowed. */
export const MASTER_THINKS_MS = 950;

/** Called as master starts to think; the function that it returns says when to stop. */
export type Timer = () => () => boolean;

export const timerOn =
  (nowMs: () => number, allowedMs = MASTER_THINKS_MS): Timer =>
  () => {
    const due = nowMs() + allowedMs;
    return () => nowMs() >= due;
  };

/** The computer's move at any level. Only master looks at the timer. */
export async function opponentsMove(gameId: string, turn: ComputerTurn, timer: Timer): Promise<object> {
  const { level, view } = turn;
  if (level !== 'master') return computerMove(await loadComputer(gameId), { ...turn, level });
  const master = await loadMaster(gameId);
  return master.chooseMove(view, { random: randomAt(turn), shouldStop: timer() });
}
