import { useEffect, useState } from 'preact/hooks';
import { api } from '../net/api.js';
import { coalesced } from '../net/coalesce.js';
import { follow } from '../net/live.js';
import { afterEachDelivery } from './outbox.js';

const POLL_MS = 60_000;

/** A GET that is repeated whenever results may have come in. The last answer stays meanwhile. */
export function useFresh<T>(path: string): { value?: T; error?: unknown; retry: () => void } {
  const [read, setRead] = useState<{ path: string; value?: T; error?: unknown }>();
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    const load = coalesced(() =>
      api.get<T>(path).then(
        (value) => void (wanted && setRead({ path, value })),
        (error: unknown) =>
          void (wanted && setRead((last) => ({ ...(last?.path === path && last), path, error }))),
      ),
    );
    const refresh = () => void load();
    // The stream tells only of the reader's own matches.
    const timer = setInterval(() => document.hidden || refresh(), POLL_MS);
    const stops = [
      afterEachDelivery(refresh),
      follow({ pollMs: POLL_MS, refresh, onChange: ({ status }) => status === 'finished' && refresh() }),
    ];
    return () => {
      wanted = false;
      clearInterval(timer);
      stops.forEach((stop) => stop());
    };
  }, [path, round]);
  return { ...(read?.path === path && read), retry: () => setRound(round + 1) };
}
