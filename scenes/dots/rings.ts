import { OPEN } from '../../engine/turns/crossings.js';
import { bySide, type Pair, type Side } from '../../engine/turns/two-seats.js';
import { LIVE } from '../../engine/turns/dots/board.js';
import type { DotsState } from '../../engine/turns/dots/index.js';
import { boundsOf, inset, overlapOf, type Rect } from '../stage/geometry.js';
import { loopsOf, type Loop } from './territory.js';

const LIVE_DOTS = new RegExp(`[${LIVE.join('')}]`, 'g');

/**
 * The loops of each position. Most moves change no territory, and then the last ones are handed out again.
 * A loop that outlasts a capture stays the same object.
 */
export class Rings {
  private readonly known = new WeakMap<DotsState, Pair<Loop[]>>();
  private readonly bounds = new WeakMap<Loop, Rect>();
  private readonly interned = new Map<string, Loop>();
  private last: { readonly territory: string; readonly loops: Pair<Loop[]> } | undefined;

  of(state: DotsState): Pair<Loop[]> {
    const known = this.known.get(state);
    if (known) return known;
    const territory = state.board.replace(LIVE_DOTS, OPEN);
    if (this.last?.territory !== territory)
      this.last = {
        territory,
        loops: bySide((seat) => loopsOf(state, seat).map((loop) => this.intern(loop))),
      };
    this.known.set(state, this.last.loops);
    return this.last.loops;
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
