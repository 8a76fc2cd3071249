import type { ComponentChildren } from 'preact';
import { canShow, plyShown, type Steps } from './steps.js';

interface MoveButtonProps {
  readonly steps: Steps;
  /** The position after the move. */
  readonly ply: number;
  readonly children: ComponentChildren;
}

/** All that a move's button takes from `steps`, for a list that keeps its buttons as they are from move to move. */
export const moveButtonState = (steps: Steps, ply: number): unknown[] => [
  plyShown(steps) === ply,
  canShow(steps, ply),
  steps.show,
];

/** A move that puts its position on the board. Keys and pads step instead, so it is no stop for the focus. */
export function MoveButton({ steps, ply, children }: MoveButtonProps) {
  const isShown = plyShown(steps) === ply;
  if (!canShow(steps, ply)) return <span class="move">{children}</span>;
  return (
    <button type="button" class="move" tabIndex={-1} aria-current={isShown} onClick={() => steps.show(ply)}>
      {children}
    </button>
  );
}
