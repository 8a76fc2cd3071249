/** Far beyond any job: a worker that is silent for so long is dead. */
export const GIVE_UP_MS = 30_000;

type Reply<Answer> = Answer | { readonly error: string };

/** A worker that answers each question on the port that comes with it. One that fails is replaced at the next. */
export class AskedWorker<Question, Answer extends object> {
  private worker: Worker | null = null;

  constructor(private readonly start: () => Worker) {}

  async ask(question: Question): Promise<Answer> {
    const worker = (this.worker ??= this.start());
    const { port1, port2 } = new MessageChannel();
    let timer: number | undefined;
    const reply = await new Promise<Reply<Answer>>((resolve) => {
      port1.onmessage = ({ data }: MessageEvent<Reply<Answer>>) => resolve(data);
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
