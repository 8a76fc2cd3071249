import { useEffect, useState } from 'preact/hooks';
import type { MatchList, MatchSummary } from '../../../host/wire/index.js';
import { currentUser } from '../../platform/session/session.js';
import { api } from '../../platform/net/api.js';
import { coalesced, ignoreFailure } from '../../platform/net/coalesce.js';
import { follow } from '../../platform/net/live.js';

/** The member's matches, newest first and kept current; `null` until they have come. */
export function useMatches(): readonly MatchSummary[] | null {
  const [matches, setMatches] = useState<readonly MatchSummary[] | null>(null);
  useEffect(() => {
    const load = coalesced(() =>
      api.get<MatchList>('/matches').then((list) => setMatches(list.matches), ignoreFailure),
    );
    const refresh = () => void load();
    return follow({
      pollMs: 10_000,
      refresh,
      onChange: ({ players }) => players.some(({ id }) => id === currentUser().id) && refresh(),
    });
  }, []);
  return matches;
}
