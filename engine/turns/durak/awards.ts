import type { Award } from '../../core/award.js';
import { winningAwards, type Victory } from '../victory.js';
import { rankOf } from './cards.js';
import { LONGEST_BOUT, type BoutResult, type DurakEvent, type DurakState } from './types.js';

type DurakVictory = Victory<DurakState, DurakEvent>;

const defencesOf = ({ feed, seat }: DurakVictory): BoutResult[] =>
  feed.flatMap(({ ended }) => (ended?.defender === seat ? [ended] : []));

/** The winner's last two cards were sixes, and the durak had to pick them up. */
function pinsEpaulettes({ feed, seat, state }: DurakVictory): boolean {
  const last = feed.at(-1)?.ended;
  if (!last?.taken || state.status.kind !== 'finished' || state.status.reason !== 'durak') return false;
  const played = feed
    .flatMap((event) => (event.by === seat && 'card' in event ? [event.card] : []))
    .slice(-2);
  return (
    played.filter((card) => rankOf(card) === '6' && last.table.some(({ attack }) => attack === card))
      .length === 2
  );
}

export const awards: readonly Award<DurakVictory>[] = [
  ...winningAwards('dk'),
  {
    id: 'dk-wall',
    metal: 'silver',
    earnedBy: (victory) =>
      defencesOf(victory).some(({ taken, table }) => !taken && table.length === LONGEST_BOUT),
  },
  { id: 'dk-epaulettes', metal: 'silver', earnedBy: pinsEpaulettes },
];
