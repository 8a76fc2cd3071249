import { computerMove, MASTER_THINKS_MS, randomAt, type ComputerTurn } from './computer.js';
import { loadPart } from './games.js';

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
  if (level !== 'master') return computerMove(await loadPart(gameId, 'computer'), { ...turn, level });
  const master = await loadPart(gameId, 'master');
  return master.chooseMove(view, { random: randomAt(turn), shouldStop: timer() });
}
