import { useEffect, useState } from 'preact/hooks';

const RETRY_MS = 3000;

export type Loaded<T> =
  | { readonly status: 'loading' }
  | { readonly status: 'ready'; readonly value: T }
  | { readonly status: 'failed'; readonly error: unknown; readonly retry: () => void };

/**
 * Runs `load` again whenever `inputs` change, and drops an answer that comes too late.
 * A failure that `mayPass` stays on screen, and is tried again unasked.
 */
export function useLoaded<T>(
  load: () => Promise<T>,
  inputs: readonly unknown[],
  mayPass?: (error: unknown) => boolean,
): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({ status: 'loading' });
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    const fail = (error: unknown) => {
      if (!wanted) return;
      setLoaded({ status: 'failed', error, retry: () => setAttempt(attempt + 1) });
      if (mayPass?.(error)) setTimeout(() => wanted && run(), RETRY_MS);
    };
    const run = () => void load().then((value) => wanted && setLoaded({ status: 'ready', value }), fail);
    setLoaded({ status: 'loading' });
    run();
    return () => (wanted = false);
  }, [...inputs, attempt]);
  return loaded;
}
