import { mixSeed } from '../core/random.js';

// A save's trail has a short mark for each step that it has been through, an undoing included. It only grows, so two
// copies of a save can be compared with no date, no rules and no memory of who has sent what.

const MARK_LENGTH = 4;

function markOf(text: string, salt = 0): string {
  let hash = salt;
  for (let index = 0; index < text.length; index++) hash = mixSeed(hash + 1, text.charCodeAt(index));
  return hash.toString(36).padStart(MARK_LENGTH, '0').slice(-MARK_LENGTH);
}

/** Sixteen characters that stand for a text. It guards against accident, and is no secret. */
export const digestOf = (text: string): string => [1, 2, 3, 4].map((salt) => markOf(text, salt)).join('');

/** The trail once play has come to `position`. It is the same trail if play stood there already. */
export function stepTo(trail: string, position: unknown): string {
  const mark = markOf(JSON.stringify(position));
  return trail.endsWith(mark) ? trail : trail + mark;
}

/** Neither simply goes on from the other. */
export const haveParted = (one: string, other: string): boolean =>
  !one.startsWith(other) && !other.startsWith(one);

/** The id of the copy with `trail`, which has parted from the one that keeps `id`. Later steps do not change it. */
export function forkId(id: string, trail: string, other: string): string {
  let end = MARK_LENGTH;
  while (end < trail.length && other.startsWith(trail.slice(0, end))) end += MARK_LENGTH;
  return `${id.slice(0, 32)}-${digestOf(id + trail.slice(0, end))}`;
}

export interface Progress {
  readonly trail: string;
  /** Finished or discarded. */
  readonly closed: boolean;
  /** Milliseconds on its clock, which runs between steps too. */
  readonly spent: number;
}

/** Of two copies that have not parted: the one with more steps, or else the closed one, or else the one used longer. */
export const isAhead = (one: Progress, other: Progress): boolean =>
  (one.trail.length - other.trail.length ||
    Number(one.closed) - Number(other.closed) ||
    one.spent - other.spent) > 0;
