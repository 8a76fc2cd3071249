import { useEffect, useState } from 'preact/hooks';
import type { BigScreen } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { coalesced, ignoreFailure } from '../../platform/net/coalesce.js';
import { follow } from '../../platform/net/live.js';

const EXPIRY_CHECK_MS = 60_000;

/** The matches on the big screen, the last one put up first; `null` until they have come. */
export function useBigScreen(): BigScreen['matches'] | null {
  const [matches, setMatches] = useState<BigScreen['matches'] | null>(null);
  useEffect(() => {
    let known: BigScreen['matches'] = [];
    const load = coalesced(() =>
      api.get<BigScreen>('/big-screen').then((list) => setMatches((known = list.matches)), ignoreFailure),
    );
    // No change tells of a result whose time on the screen is up.
    const expiry = setInterval(
      () => known.some(({ finishedAt }) => finishedAt) && void load(),
      EXPIRY_CHECK_MS,
    );
    const unfollow = follow({
      pollMs: 5000,
      refresh: () => void load(),
      onChange({ id, sharedAt, status }) {
        const listed = known.find((match) => match.id === id);
        if (sharedAt !== listed?.sharedAt || (listed && status !== listed.status)) void load();
      },
    });
    return () => {
      clearInterval(expiry);
      unfollow();
    };
  }, []);
  return matches;
}
