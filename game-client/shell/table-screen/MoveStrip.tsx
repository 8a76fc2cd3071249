import { at } from '../../../engine/core/lists.js';
import { moveLabel } from '../../../engine/turns/notation/write.js';
import { findGame } from '../../../scenes/registry.js';
import { briefNames } from './brief-names.js';
import { commsLines, lineStart } from './comms-lines.js';
import type { Kit } from './kit.js';
import { MoveButton } from './MoveButton.js';
import { plyShown, type Story } from './steps.js';
import { useShownInView } from './useShownInView.js';

/** How many moves lie on each side of the one shown. */
const REACH = 12;

function inNotation(
  { game, look, t }: Kit,
  { state, steps }: Story,
  from: number,
  to: number,
  first: number,
) {
  const entry = findGame(game.id);
  const numbersPairs = entry?.kind === 'turns' && entry.numbersPairs;
  const before = game.pliesBefore?.(state.options) ?? 0;
  return state.feed.slice(from, to).map((event, offset) => {
    const index = from + offset;
    const notation = look.notation?.(event, t);
    return (
      notation && (
        <MoveButton key={index} steps={steps} ply={index + 1}>
          {!numbersPairs && <img src={look.sideMarks[event.by]} alt={at(state.names, event.by)} />}
          {numbersPairs && (index === first || (before + index) % 2 === 0) && (
            <small>{moveLabel(before + index)}</small>
          )}
          <bdi>{notation}</bdi>
        </MoveButton>
      )
    );
  });
}

/** Sentences are too long to stand in a row, so only the one of the move shown is given. */
function inWords(kit: Kit, { state }: Story, ply: number) {
  const sofar = { ...state, feed: state.feed.slice(0, ply), messages: [] };
  const line = commsLines(kit, sofar, lineStart(kit, sofar.feed, sofar.feed.length - REACH)).at(-1);
  return (
    line && (
      <p>
        {line.by !== null && <bdi class="who">{briefNames(state.names)[line.by]}</bdi>} {line.text}
      </p>
    )
  );
}

/** The latest moves on one line, for a screen with no room for the log. It leaves out the plies before `first`. */
export function MoveStrip({ kit, story, first = 0 }: { kit: Kit; story: Story; first?: number }) {
  const ply = plyShown(story.steps);
  const { scroller } = useShownInView([ply, story.state.feed.length]);
  const isNotation = kit.look.notation !== undefined;
  return (
    <div
      class="move-strip"
      data-moves
      ref={scroller}
      data-unplayed={ply === first}
      dir={isNotation ? 'ltr' : undefined}
    >
      {isNotation
        ? inNotation(kit, story, Math.max(first, ply - REACH), ply + REACH, first)
        : inWords(kit, story, ply)}
    </div>
  );
}
