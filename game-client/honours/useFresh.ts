import { useEffect, useState } from 'preact/hooks';
import { api } from '../net/api.js';
import { follow } from '../net/live.js';
import { deliveries } from '../net/outbox.js';

const POLL_MS = 60_000;

/** A GET that is repeated whenever results may have come in. The last answer stays meanwhile. */
export function useFresh<T>(path: string): { value?: T; error?: unknown; retry: () => void } {
  const [read, setRead] = useState<{ path: string; value?: T; error?: unknown }>();
  const [round, setRound] = useState(0);
  const retry = () => setRound((last) => last + 1);
  useEffect(() => {
    let wanted = true;
    api.get<T>(path).then(
      (value) => wanted && setRead({ path, value }),
      (error: unknown) => wanted && setRead((last) => ({ ...(last?.path === path && last), path, error })),
    );
    return () => (wanted = false);
  }, [path, round, deliveries.value]);
  useEffect(() => {
    // The stream tells only of the reader's own matches.
    const timer = setInterval(() => document.hidden || retry(), POLL_MS);
    const unfollow = follow({
      pollMs: POLL_MS,
      refresh: retry,
      onChange: ({ status }) => status === 'finished' && retry(),
    });
    return () => {
      clearInterval(timer);
      unfollow();
    };
  }, []);
  return { ...(read?.path === path && read), retry };
}
