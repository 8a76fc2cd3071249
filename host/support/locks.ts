/** Runs the tasks of one key one after another, in the order they came. */
export class Locks {
  private readonly tails = new Map<string, Promise<unknown>>();
  private barrier: Promise<unknown> = Promise.resolve();

  /** Waits for every task so far, and keeps all later ones waiting. */
  holdAll<T>(task: () => Promise<T>): Promise<T> {
    const result = Promise.all([this.barrier, ...this.tails.values()]).then(task);
    this.barrier = result.catch(() => undefined);
    return result;
  }

  async hold<T>(key: string, task: () => Promise<T>): Promise<T> {
    const result = Promise.all([this.barrier, this.tails.get(key)]).then(task);
    const tail = result.catch(() => undefined);
    this.tails.set(key, tail);
    try {
      return await result;
    } finally {
      if (this.tails.get(key) === tail) this.tails.delete(key);
    }
  }
}
