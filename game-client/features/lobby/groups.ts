import type { MatchSummary } from '../../../host/wire/index.js';
import { waitsFor } from '../../platform/sync/waiting.js';

export const GROUPS = ['invitations', 'declined', 'yourMove', 'theirMove', 'sent', 'finished'] as const;
export type Group = (typeof GROUPS)[number];

export function groupOf(match: MatchSummary, userId: string): Group {
  const isDue = waitsFor(match, userId);
  if (match.status === 'invited') return isDue ? 'invitations' : 'sent';
  if (match.status === 'declined') return 'declined';
  if (match.turn === null) return 'finished';
  return isDue ? 'yourMove' : 'theirMove';
}
