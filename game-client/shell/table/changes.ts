import type { GameDefinition } from '../../../engine/turns/contract.js';
import { foresee } from '../../../engine/turns/step.js';
import type { MatchChange, MatchDetail } from '../../../host/wire/index.js';

/** The match after the change that directly follows it. */
export function applyChange(game: GameDefinition, before: MatchDetail, change: MatchChange): MatchDetail {
  const { move, state, feed, message, ...head } = change;
  const played = !state && move && feed[0] ? foresee(game, before.state, feed[0].by, move) : null;
  const earlierMoves = before.moves?.slice(0, change.moveCount - (move ? 1 : 0));
  return {
    ...head,
    state: state ?? played?.state ?? before.state,
    feed: [...before.feed.slice(0, change.moveCount - feed.length), ...feed],
    moves: earlierMoves && move ? [...earlierMoves, move] : earlierMoves,
    messages: message ? [...before.messages, message] : before.messages,
  };
}
