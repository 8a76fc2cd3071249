import { useEffect, useState } from 'preact/hooks';

export type Loaded<T> =
  | { readonly status: 'loading' }
  | { readonly status: 'ready'; readonly value: T }
  | { readonly status: 'failed'; readonly error: unknown; readonly retry: () => void };

/** Runs `load` again whenever `inputs` change, and drops an answer that comes too late. */
export function useLoaded<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({ status: 'loading' });
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    setLoaded({ status: 'loading' });
    load().then(
      (value) => wanted && setLoaded({ status: 'ready', value }),
      (error: unknown) =>
        wanted && setLoaded({ status: 'failed', error, retry: () => setAttempt(attempt + 1) }),
    );
    return () => (wanted = false);
  }, [...inputs, attempt]);
  return loaded;
}
