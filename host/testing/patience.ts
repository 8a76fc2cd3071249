import { setTimeout as sleep } from 'node:timers/promises';

/** Fails if `work` takes over a minute. It counts ticks, so a machine that was suspended is not taken for a hang. */
export function patiently<T>(what: string, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    let seconds = 0;
    const timer = setInterval(() => {
      if (++seconds < 60) return;
      clearInterval(timer);
      reject(new Error(`${what} hung.`));
    }, 1000);
    work.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

/** Asks again and again until the host has done something by itself. */
export async function until(isDone: () => Promise<boolean>): Promise<void> {
  while (!(await isDone())) await sleep(5);
}
