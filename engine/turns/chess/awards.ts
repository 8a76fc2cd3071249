import type { Award } from '../../core/award.js';
import { ownEvents, winningAwards, type Victory } from '../victory.js';
import type { ChessEvent, ChessState } from './types.js';

const SWIFT_MOVES = 20;

export const awards: readonly Award<Victory<ChessState, ChessEvent>>[] = [
  ...winningAwards('ch'),
  {
    id: 'ch-swift',
    metal: 'silver',
    earnedBy: (victory) => ownEvents(victory).some(({ mate, number }) => mate && number <= SWIFT_MOVES),
  },
];
