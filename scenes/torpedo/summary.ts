import type { Tally, TorpedoState } from '../../engine/arcade/torpedo/types.js';
import { sum } from '../../engine/core/lists.js';
import type { SummaryRow } from '../arcade/look.js';
import type { Words } from '../stage/services.js';
import { DRAWINGS, KINDS } from './fleet.js';

export const hitsIn = ({ hits }: Tally): number => sum(Object.values(hits));

export function summary({ rounds }: TorpedoState, t: Words): SummaryRow[] {
  const total = (count: (tally: Tally) => number) => sum(rounds.map(count));
  const bonusRound = rounds[1];
  return [
    ...KINDS.map((kind) => ({
      label: t(`ships.${kind}`),
      value: `${total(({ hits }) => hits[kind])}`,
      picture: DRAWINGS[kind].url,
    })),
    {
      label: t('summary.hits'),
      value: t('summary.outOf', { hits: total(hitsIn), fired: total(({ fired }) => fired) }),
    },
    { label: t('summary.bonus'), value: bonusRound ? `+${bonusRound.score}` : '—' },
  ];
}
