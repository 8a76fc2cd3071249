import type { FeedEvent } from '../../../engine/turns/contract.js';
import { moveLabel } from '../../../engine/turns/notation/write.js';
import { findGame } from '../../../scenes/registry.js';
import type { Kit } from '../../shell/table-screen/kit.js';

interface MoveNameProps {
  readonly kit: Kit;
  readonly event: FeedEvent;
  /** How many moves the game's numbering counts before it. */
  readonly after: number;
  /** It begins a line or resumes one, and so has its number even as a reply. */
  readonly leads: boolean;
}

/** A move in the game's notation, numbered as a score sheet would have it. */
export function MoveName({ kit: { game, look, t }, event, after, leads }: MoveNameProps) {
  const entry = findGame(game.id);
  const numbersPairs = entry?.kind === 'turns' && entry.numbersPairs;
  return (
    <>
      {numbersPairs && (leads || after % 2 === 0) && <small>{moveLabel(after)}</small>}
      {!numbersPairs && leads && <small>{after + 1}.</small>}
      {!numbersPairs && <img src={look.sideMarks[event.by]} alt={t(`sides.${event.by}`)} />}
      <bdi>{look.notation?.(event, t)}</bdi>
    </>
  );
}
