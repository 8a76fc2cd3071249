import type { Question, Reply } from './computer.worker.js';

/** Far beyond any search: a worker that is silent for so long is dead. */
export const GIVE_UP_MS = 30_000;

export type Thought = Exclude<Reply, { error: string }>;

/** The computer's worker. One that fails is thrown away, and the next question gets a new one. */
export class Thinker {
  private worker: Worker | null = null;

  async ask(question: Question): Promise<Thought> {
    const worker = (this.worker ??= new Worker(new URL('./computer.worker.ts', import.meta.url), {
      type: 'module',
    }));
    const { port1, port2 } = new MessageChannel();
    let timer: number | undefined;
    const reply = await new Promise<Reply>((resolve) => {
      port1.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data);
      worker.onerror = () => resolve({ error: 'The worker failed.' });
      timer = window.setTimeout(() => resolve({ error: 'The worker did not answer.' }), GIVE_UP_MS);
      worker.postMessage(question, [port2]);
    });
    clearTimeout(timer);
    port1.close();
    if (!('error' in reply)) return reply;
    if (this.worker === worker) this.close();
    throw new Error(reply.error);
  }

  close(): void {
    this.worker?.terminate();
    this.worker = null;
  }
}
