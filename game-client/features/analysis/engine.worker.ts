import type { Position } from '../../../engine/turns/contract.js';
import { loadPart } from '../../../engine/turns/games.js';
import type { Judgement } from '../../../engine/turns/judge.js';

/**
 * A browser lets a busy worker run on for seconds after it is told to end, so the search begins with short runs and
 * pauses between them. The time limits bring a slow device to rest too, and spare its battery.
 */
const SHORT_RUNS = [
  { effort: 60, withinMs: 150 },
  { effort: 400, withinMs: 800 },
];
const LAST_RUN = { effort: 5000, withinMs: 14_000 };

export interface Question {
  readonly game: string;
  readonly state: Position;
}

async function weigh({ game, state }: Question, onDepth: (judgement: Judgement) => void): Promise<Judgement> {
  const judge = await loadPart(game, 'judge');
  const run = ({ effort, withinMs }: typeof LAST_RUN) => {
    const until = performance.now() + withinMs;
    return judge.weigh(state, { effort, onDepth, shouldStop: () => performance.now() > until });
  };
  for (const short of SHORT_RUNS) {
    run(short);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return run(LAST_RUN);
}

self.addEventListener('message', ({ data, ports: [port] }: MessageEvent<Question>) => {
  void weigh(data, (progress) => port?.postMessage({ progress }))
    .catch((error: unknown) => ({ error: String(error) }))
    .then((reply) => port?.postMessage(reply));
});
