import { useEffect, useState } from 'preact/hooks';
import { api } from '../net/api.js';
import { coalesced } from '../net/coalesce.js';
import { follow } from '../net/live.js';
import { isGuest } from '../session/session.js';

const POLL_MS = 15_000;

/** The ids of those who have a page open now. A guest is told of nobody, and nobody is marked while that is unknown. */
export function usePresence(isWanted = true): readonly string[] {
  const [here, setHere] = useState<readonly string[]>([]);
  useEffect(() => {
    if (!isWanted || isGuest()) return undefined;
    const load = coalesced(async () => setHere((await api('GET /presence').catch(() => null))?.here ?? []));
    const refresh = () => void load();
    return follow({
      pollMs: POLL_MS,
      refresh,
      onPeople: ({ changed }) => changed === 'presence' && refresh(),
    });
  }, [isWanted]);
  return here;
}
