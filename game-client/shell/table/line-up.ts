import { at, range } from '../../../engine/core/lists.js';
import type { Seat } from '../../../engine/turns/contract.js';
import { groupByTeam } from '../../../engine/turns/seats.js';
import { t } from '../../platform/words/words.js';
import { namesOf } from './names.js';

interface Listed {
  readonly teams?: readonly number[];
  readonly score: readonly number[] | null;
}

/** A match or a record in a list, as one seat sees it. */
export function lineUp({ teams, score }: Listed, names: readonly string[], seat: Seat) {
  const [own = [], ...others] = groupByTeam(teams ?? range(names.length), seat);
  const partners = own.slice(1);
  return {
    /** The seat whose face stands for the other side. */
    across: at(others.flat(), 0),
    opponents: namesOf(names, others.flat()),
    partners: partners.length > 0 ? t('lobby.partner', { name: namesOf(names, partners) }) : null,
    scores: score && {
      mine: at(score, seat),
      theirs: others.map((team) => score[at(team, 0)]).join('\u00a0:\u00a0'),
    },
  };
}
