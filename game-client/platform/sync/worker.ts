/** Far beyond any job: a worker that is silent for so long is dead. */
const GIVE_UP_MS = 30_000;

type Reply<Answer> = Answer | { readonly error: string };

/**
 * A worker that answers each question on the port that comes with it. One that fails is replaced at the next.
 * During a long job it may send `{ progress }` there, which shows that it is alive.
 */
export class AskedWorker<Question, Answer extends object, Progress = never> {
  private worker: Worker | null = null;

  constructor(private readonly start: () => Worker) {}

  async ask(question: Question, onProgress?: (progress: Progress) => void): Promise<Answer> {
    const worker = (this.worker ??= this.start());
    const { port1, port2 } = new MessageChannel();
    let timer: number | undefined;
    const reply = await new Promise<Reply<Answer>>((resolve) => {
      const wait = () => {
        clearTimeout(timer);
        timer = window.setTimeout(() => resolve({ error: 'The worker did not answer.' }), GIVE_UP_MS);
      };
      port1.onmessage = ({ data }: MessageEvent<Reply<Answer> | { readonly progress: Progress }>) => {
        if (!('progress' in data)) return resolve(data);
        wait();
        onProgress?.(data.progress);
      };
      worker.onerror = () => resolve({ error: 'The worker failed.' });
      wait();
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
