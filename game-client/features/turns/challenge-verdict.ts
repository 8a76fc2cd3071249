import type { RecordRequest } from '../../../host/wire/index.js';
import { api, ApiError, offline } from '../../platform/net/api.js';
import { currentUser } from '../../platform/session/session.js';
import { unsent } from '../../platform/sync/outbox.js';
import { useLoaded } from '../../platform/sync/query.js';
import { outcomeHere, resultOf } from '../../shell/table-screen/wording.js';
import type { TableState } from '../../shell/table/table.js';

export type Verdict =
  'notWon' | 'assisted' | 'checking' | 'waiting' | 'counted' | 'repeat' | 'unconfirmed' | 'late';

interface Attempt {
  readonly key: string;
  readonly game: string;
  readonly state: TableState;
  /** Of yesterday's challenge, whose winners the host no longer tells. */
  readonly isLate: boolean;
}

export async function verdictOnWin({ key, game, isLate }: Omit<Attempt, 'state'>): Promise<Verdict> {
  const sent = unsent()
    .map(({ body }) => body as Partial<RecordRequest>)
    .find((body) => body.key === key);
  if (sent) return sent.assisted ? 'assisted' : 'checking';
  try {
    const { uncounted, assisted } = await api('GET /records/:id', { id: key });
    if (assisted) return 'assisted';
    if (uncounted) return uncounted === 'repeat' ? 'repeat' : 'unconfirmed';
    if (isLate) return 'late';
    const winners = (await api('GET /challenges')).games[game]?.winners;
    return winners?.some(({ id }) => id === currentUser().id) ? 'counted' : 'unconfirmed';
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return 'unconfirmed';
    throw error;
  }
}

/** What a finished attempt has come to. It follows the result on its way to the host. */
export function useVerdict(attempt: Attempt): Verdict | undefined {
  const result = resultOf(attempt.state);
  const isWon = result !== null && outcomeHere(attempt.state, result) === 'won';
  const told = useLoaded(async () => (isWon ? verdictOnWin(attempt) : undefined), [attempt.key, isWon], {
    live: { isOutdatedBy: () => false, isDue: (known) => isWon && known === undefined },
  });
  if (!isWon) return result ? 'notWon' : undefined;
  if (told.status === 'loading') return undefined;
  const verdict = told.value ?? 'checking';
  return verdict === 'checking' && offline.value ? 'waiting' : verdict;
}
