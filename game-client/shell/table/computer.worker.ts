import { stopwatch } from '../../../engine/core/stopwatch.js';
import { MASTER_THINKS_MS, type ComputerTurn } from '../../../engine/turns/computer.js';
import type { Position } from '../../../engine/turns/contract.js';
import { loadPart } from '../../../engine/turns/games.js';
import { hintFor, type Reason } from '../../../engine/turns/hint.js';
import { opponentsMove, timerOn } from '../../../engine/turns/opponent.js';

/** The computer's own move, or a hint for the seat whose view this is. */
export type Question = { readonly game: string } & (
  | { readonly turn: ComputerTurn; readonly withinMs: number }
  | { readonly hint: { readonly view: Position; readonly ply: number } }
);

export type Reply =
  | { readonly move: object; readonly version: number; readonly reason?: Reason | null }
  | { readonly error: string };

async function think(question: Question): Promise<Reply> {
  try {
    if ('turn' in question) {
      // Master has no version, and needs nothing of the lower levels' code.
      const version =
        question.turn.level === 'master' ? 0 : (await loadPart(question.game, 'computer')).version;
      // A phone that sleeps just now must not cut Master short: the host would doubt so hasty a move.
      const running = stopwatch(() => performance.now());
      const timer = timerOn(running, Math.min(MASTER_THINKS_MS, question.withinMs));
      return { move: await opponentsMove(question.game, question.turn, timer), version };
    }
    const { view, ply } = question.hint;
    const computer = await loadPart(question.game, 'computer');
    return {
      ...hintFor(computer, await loadPart(question.game, 'hints'), view, ply),
      version: computer.version,
    };
  } catch (error) {
    return { error: String(error) };
  }
}

self.addEventListener('message', ({ data, ports }: MessageEvent<Question>) => {
  void think(data).then((reply) => ports[0]?.postMessage(reply));
});
