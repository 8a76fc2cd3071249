import { useMemo } from 'preact/hooks';
import { RuleError } from '../../../engine/core/rule-error.js';
import type { GameDefinition, Position } from '../../../engine/turns/contract.js';
import { offLimitsIn, type PlayedLine } from '../../../engine/turns/off-limits.js';
import { api } from '../../platform/net/api.js';
import { currentUser, memberKey } from '../../platform/session/session.js';
import { readJson, writeJson } from '../../platform/storage/storage.js';
import { useLoaded } from '../../platform/sync/query.js';

interface KeptMatch extends PlayedLine {
  readonly id: string;
  readonly version: number;
}

/** Whether the engine may speak of a position, given with those that led to it. */
export type EngineAccess = (line: readonly Position[]) => 'given' | 'refused' | 'pending';

const keyOf = (game: string) => memberKey(`unfinished-matches:${game}`);

function keptMatches(game: string): KeptMatch[] {
  const stored = readJson(keyOf(game));
  const isMatch = (entry: Partial<KeptMatch> | null): entry is KeptMatch => Array.isArray(entry?.moves);
  return Array.isArray(stored) ? stored.filter(isMatch) : [];
}

async function fetchMatches(game: string): Promise<KeptMatch[]> {
  const kept = keptMatches(game);
  const own = (await api('GET /matches')).matches.filter(
    (match) =>
      match.game === game &&
      match.status === 'playing' &&
      match.players.some(({ id, left }) => id === currentUser().id && !left),
  );
  const fetchOne = async (id: string): Promise<KeptMatch> => {
    // As an onlooker, or the host would take the member to be at that table and send no notice of a move.
    const { version, options, moves = [] } = await api('GET /matches/:id', { id, query: { as: 'onlooker' } });
    return { id, version, options, moves };
  };
  const matches = await Promise.all(
    own.map(
      async ({ id, version }) => kept.find((old) => old.id === id && old.version === version) ?? fetchOne(id),
    ),
  );
  writeJson(keyOf(game), matches);
  return matches;
}

function rulesFor(game: GameDefinition, matches: readonly KeptMatch[]) {
  return matches.flatMap((match) => {
    try {
      return offLimitsIn(game, match);
    } catch (error) {
      if (error instanceof RuleError) return [];
      throw error;
    }
  });
}

/** Follows the member's unfinished online matches of a game. With no host, those last heard of stand. */
export function useEngineAccess(game: GameDefinition, isNeeded = true): EngineAccess {
  const { status, value } = useLoaded(
    async () => (isNeeded ? fetchMatches(game.id) : []),
    [game, isNeeded],
    isNeeded ? { live: { isOutdatedBy: (change) => change.game === game.id } } : {},
  );
  return useMemo((): EngineAccess => {
    if (!isNeeded) return () => 'given';
    if (status === 'loading') return () => 'pending';
    const rules = rulesFor(game, value ?? keptMatches(game.id));
    return (line) => (rules.some((isOffLimits) => isOffLimits(line)) ? 'refused' : 'given');
  }, [status, value]);
}
