import { computerMove, type ComputerTurn } from '../../engine/turns/computer.js';
import { loadComputer } from '../../engine/turns/computers.js';

export interface Question {
  readonly game: string;
  readonly turn: ComputerTurn;
}

export type Reply = { readonly move: object; readonly version: number } | { readonly error: string };

async function think({ game, turn }: Question): Promise<Reply> {
  try {
    const computer = await loadComputer(game);
    return { move: computerMove(computer, turn), version: computer.version };
  } catch (error) {
    return { error: String(error) };
  }
}

self.addEventListener('message', ({ data, ports }: MessageEvent<Question>) => {
  void think(data).then((reply) => ports[0]?.postMessage(reply));
});
