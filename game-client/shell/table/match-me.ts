import { at } from '../../../engine/core/lists.js';
import { asInteger, asObject } from '../../../engine/core/parse.js';
import { RuleError } from '../../../engine/core/rule-error.js';
import { peopleAt } from '../../../engine/turns/match.js';
import { outcomeOf, ranksOf } from '../../../engine/turns/seats.js';
import { FIRST_STRENGTH, MAX_STRENGTH, SETTLING_GAMES } from '../../../engine/turns/strength.js';
import { strengthAfter, type MatchMeStrength } from '../../../engine/turns/strength.js';
import type { StrengthAnswer } from '../../../host/wire/index.js';
import { isGuest, memberKey } from '../../platform/session/session.js';
import { api, ApiError } from '../../platform/net/api.js';
import { hasUnsent } from '../../platform/sync/outbox.js';
import { readJson, writeJson } from '../../platform/storage/storage.js';
import { isAssisted, type LocalGame } from './save-format.js';

/** `after` is the key of the game on this device that led to it. */
type Remembered = MatchMeStrength & { readonly after?: string | undefined };

const storageKey = (game: string): string => memberKey(`strength:${game}`);

/** Where this member stands against "Match me", as this device last knew it. */
export function readStrength(game: string): Remembered {
  try {
    const { strength, games, after } = asObject(readJson(storageKey(game)), 'The strength');
    return {
      strength: asInteger(strength, 'The strength', 0, MAX_STRENGTH),
      games: asInteger(games, 'The games', 0, SETTLING_GAMES),
      after: typeof after === 'string' ? after : undefined,
    };
  } catch (error) {
    if (error instanceof RuleError) return FIRST_STRENGTH;
    throw error;
  }
}

/** Takes the step that the host will take when the record reaches it, so that it needs no network. */
export function followResult(local: LocalGame): void {
  const { key, computer, match } = local;
  const { status } = match.state;
  if (computer?.strength === undefined || status.kind !== 'finished') return;
  const next = strengthAfter(
    { strength: computer.strength, games: readStrength(match.game.id).games },
    { outcome: outcomeOf(ranksOf(status), at(peopleAt(match), 0)), assisted: isAssisted(local) },
  );
  writeJson(storageKey(match.game.id), { ...next, after: key } satisfies Remembered);
}

/** Adopts the host's figure, which knows of other devices, unless this one has a game that the host has not seen. */
export async function refreshStrength(game: string): Promise<void> {
  const { after } = readStrength(game);
  if (isGuest() || (after && hasUnsent(after))) return;
  try {
    const kept = await api.get<StrengthAnswer>(`/strengths/${game}`);
    if (readStrength(game).after === after) writeJson(storageKey(game), kept);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
}
