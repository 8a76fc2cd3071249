import type { Position } from '../../../engine/turns/contract.js';
import { loadPart } from '../../../engine/turns/games.js';
import type { Judgement } from '../../../engine/turns/judge.js';

/** Some five seconds of a desktop's core, and then the depth that has been begun. */
const EFFORT = 5000;
/** A slow device comes to rest too, and spares its battery. */
const LONGEST_MS = 15_000;

export interface Question {
  readonly game: string;
  readonly state: Position;
}

async function weigh({ game, state }: Question, onDepth: (judgement: Judgement) => void): Promise<Judgement> {
  const judge = await loadPart(game, 'judge');
  const until = performance.now() + LONGEST_MS;
  return judge.weigh(state, { effort: EFFORT, onDepth, shouldStop: () => performance.now() > until });
}

self.addEventListener('message', ({ data, ports: [port] }: MessageEvent<Question>) => {
  void weigh(data, (progress) => port?.postMessage({ progress }))
    .catch((error: unknown) => ({ error: String(error) }))
    .then((reply) => port?.postMessage(reply));
});
