import { useMemo } from 'preact/hooks';
import { at } from '../../../engine/core/lists.js';
import { moveLabel } from '../../../engine/turns/notation/write.js';
import { findGame } from '../../../scenes/registry.js';
import { briefNames } from './brief-names.js';
import { commsLines, lineStart } from './comms-lines.js';
import type { Kit } from './kit.js';
import { MoveButton, moveButtonState } from './MoveButton.js';
import { plyShown, type Story } from './steps.js';
import { useShownInView } from './useShownInView.js';

/** How many moves lie on each side of the one shown. */
const REACH = 12;

interface MoveProps {
  readonly kit: Kit;
  readonly story: Story;
  readonly index: number;
  /** No move stands before it. */
  readonly isFirst: boolean;
}

function Move({ kit: { game, look, t }, story: { state, steps }, index, isFirst }: MoveProps) {
  const event = at(state.feed, index);
  const name = at(state.names, event.by);
  return useMemo(() => {
    const notation = look.notation?.(event, t);
    if (!notation) return null;
    const entry = findGame(game.id);
    const numbersPairs = entry?.kind === 'turns' && entry.numbersPairs;
    const place = (game.pliesBefore?.(state.options) ?? 0) + index;
    return (
      <MoveButton steps={steps} ply={index + 1}>
        {!numbersPairs && <img src={look.sideMarks[event.by]} alt={name} />}
        {numbersPairs && (isFirst || place % 2 === 0) && <small>{moveLabel(place)}</small>}
        <bdi>{notation}</bdi>
      </MoveButton>
    );
  }, [event, name, isFirst, t, state.options, ...moveButtonState(steps, index + 1)]);
}

function inNotation(kit: Kit, story: Story, from: number, to: number, first: number) {
  return story.state.feed
    .slice(from, to)
    .map((_, offset) => (
      <Move
        key={from + offset}
        kit={kit}
        story={story}
        index={from + offset}
        isFirst={from + offset === first}
      />
    ));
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
  const scroller = useShownInView([ply, story.state.feed.length]);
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
