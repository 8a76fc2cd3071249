import { bySide, type Pair, type Side } from '../../engine/turns/two-seats.js';
import type { DotsState } from '../../engine/turns/dots/index.js';
import { boundsOf, inset, overlapOf, type Rect } from '../stage/geometry.js';
import { changedPoints, isTerritory, loopsOf, type Loop } from './territory.js';

/**
 * The loops of each position. Most moves leave a seat's territory as it was, and then its last ones are handed out
 * again. A loop that outlasts a capture stays the same object.
 */
export class Rings {
  private readonly known = new WeakMap<DotsState, Pair<Loop[]>>();
  private readonly bounds = new WeakMap<Loop, Rect>();
  private readonly interned = new Map<string, Loop>();
  private last: { readonly board: string; readonly loops: Pair<Loop[]> } | undefined;

  of(state: DotsState): Pair<Loop[]> {
    const known = this.known.get(state);
    if (known) return known;
    const { board } = state;
    const { last } = this;
    const letters = last
      ? changedPoints(last.board, board).flatMap((point) => [last.board[point], board[point]])
      : [];
    const loops = bySide((seat) =>
      last?.board.length === board.length && !letters.some((letter) => isTerritory(letter, seat))
        ? last.loops[seat]
        : loopsOf(state, seat).map((loop) => this.intern(loop)),
    );
    this.last = { board, loops };
    this.known.set(state, loops);
    return loops;
  }

  /** A seat's loops that may reach into a rectangle of lines. */
  near(state: DotsState, seat: Side, lines: Rect): Loop[] {
    const reach = inset(lines, -1);
    return this.of(state)[seat].filter((loop) => {
      const bounds = this.bounds.get(loop) ?? boundsOf(loop);
      this.bounds.set(loop, bounds);
      return overlapOf(reach, bounds) !== null;
    });
  }

  private intern(loop: Loop): Loop {
    const name = JSON.stringify(loop);
    const known = this.interned.get(name) ?? loop;
    this.interned.set(name, known);
    return known;
  }
}

/** Those of `loops` that are not among `others`. Both come from one `Rings`. */
export const loopsApart = (loops: readonly Loop[], others: readonly Loop[]): Loop[] =>
  loops.filter((loop) => !others.includes(loop));
