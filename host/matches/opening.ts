import { isDeepStrictEqual } from 'node:util';
import { activeSeats, hasSecrets, viewOf } from '../../engine/turns/contract.js';
import type { Position, Viewer } from '../../engine/turns/contract.js';
import type { Match } from '../../engine/turns/match.js';
import { foresee } from '../../engine/turns/step.js';
import type { LiveMatch } from '../match-store/live.js';
import { creatorSeat, type MatchRow } from '../match-store/rows.js';

// Until all have accepted, anyone can still call a match off. So nobody may learn how its luck will fall.

export const hasBegun = ({ status }: MatchRow): boolean => status === 'playing' || status === 'finished';

/** An opening that owes nothing to the match's own secret. */
const anyOpening = ({ game, options }: Match): Position => game.createGame(options, 0);

/** What a viewer is shown of a state. Before the match has begun, that is nothing of its deal. */
export function shownTo({ row, match }: LiveMatch, state: Position, viewer: Viewer): Position {
  const hidesDeal = hasSecrets(match.game) && !hasBegun(row) && row.move_count === 0;
  return hidesDeal ? viewOf(match.game, anyOpening(match), null) : viewOf(match.game, state, viewer);
}

/** Whether this is the sender of an open invitation, with a first move to make that needs no deal and no roll. */
export function mayOpen({ row, match }: LiveMatch, viewer: Viewer): boolean {
  if (row.status !== 'invited' || row.move_count > 0 || viewer !== creatorSeat(row)) return false;
  const { game, state } = match;
  if (!isDeepStrictEqual(state, anyOpening(match)) || !activeSeats(state).includes(viewer)) return false;
  const [move] = game.legalMoves(viewOf(game, state, viewer), viewer);
  return move === undefined || foresee(game, state, viewer, move) !== null;
}
