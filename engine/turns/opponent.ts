import {
  computerMove,
  LEVELS,
  MASTER_THINKS_MS,
  randomAt,
  type ComputerTurn,
  type Level,
} from './computer.js';
import { hasPart, loadPart } from './games.js';

/** The levels at which a game's computer can play. */
export const levelsOf = (gameId: string): Level[] =>
  LEVELS.filter((level) => hasPart(gameId, level === 'master' ? 'master' : 'computer'));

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
