import { at } from '../../../engine/core/lists.js';
import { asInteger, asObject } from '../../../engine/core/parse.js';
import { RuleError } from '../../../engine/core/rule-error.js';
import type { Skill } from '../../../engine/turns/computer.js';
import { peopleAt } from '../../../engine/turns/match.js';
import { outcomeOf, ranksOf } from '../../../engine/turns/seats.js';
import { FIRST_STRENGTH, MAX_STRENGTH, SETTLING_GAMES } from '../../../engine/turns/strength.js';
import { strengthAfter, type MatchMeStrength } from '../../../engine/turns/strength.js';
import type { RecordRequest } from '../../../host/wire/index.js';
import { api } from '../../platform/net/api.js';
import { DeviceCopy } from '../../platform/sync/device-copy.js';
import { isAssisted, type LocalGame } from './save-format.js';

function parse(stored: unknown): MatchMeStrength {
  try {
    const { strength, games } = asObject(stored, 'The strength');
    return {
      strength: asInteger(strength, 'The strength', 0, MAX_STRENGTH),
      games: asInteger(games, 'The games', 0, SETTLING_GAMES),
    };
  } catch (error) {
    if (error instanceof RuleError) return FIRST_STRENGTH;
    throw error;
  }
}

const isMatchMe = (skill: Skill | null | undefined): skill is Skill & { strength: number } =>
  skill?.strength !== undefined && !skill.byHand;

/** How strongly "Match me" plays against this member. */
export const strengthIn = (game: string) =>
  new DeviceCopy<MatchMeStrength>({
    name: `strength:${game}`,
    parse,
    fetch: () => api('GET /strengths/:game', { game }),
    isMovedBy({ path, body }) {
      const record = body as RecordRequest;
      return path === '/records' && record.game === game && isMatchMe(record.computer);
    },
  });

/** Takes the step that the host will take when the record reaches it, so that it needs no network. */
export function followResult(local: LocalGame): void {
  const { computer, match } = local;
  const { status } = match.state;
  if (!isMatchMe(computer) || status.kind !== 'finished') return;
  const copy = strengthIn(match.game.id);
  copy.keep(
    strengthAfter(
      { strength: computer.strength, games: copy.stored().games },
      { outcome: outcomeOf(ranksOf(status), at(peopleAt(match), 0)), assisted: isAssisted(local) },
    ),
  );
}
