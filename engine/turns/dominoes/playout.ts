import { judgePlay } from './judgement.js';
import { firstIn, penaltyOf, pipsAt, suit, type TileSet } from './tile-sets.js';

/** One guess at where the unseen tiles are. */
export interface World {
  readonly theirs: TileSet;
  /** Tile indexes, in the order of drawing. */
  readonly boneyard: readonly number[];
}

/** The table just after the computer's own play. */
export interface Aftermath {
  readonly mine: TileSet;
  readonly left: number;
  readonly right: number;
  /** The tiles that each side has shown it cannot hold. */
  readonly notMine: TileSet;
  readonly notTheirs: TileSet;
}

export interface PlayedOut {
  /** The points that the other player adds; below zero, the points that the computer adds. */
  readonly points: number;
  readonly turns: number;
}

/** Plays the hand to its end, both sides by the normal level's judgement, the other player first. */
export function playOut(start: Aftermath, { theirs, boneyard }: World, unseen: TileSet): PlayedOut {
  let { left, right, mine: waiting, notMine: notWaiting, notTheirs: notMover } = start;
  let mover = theirs;
  let unplayed = unseen | waiting;
  let drawn = 0;
  for (let turns = 1; ; turns++) {
    const fitting = suit(left) | suit(right);
    if (waiting === 0 || (unplayed & fitting) === 0) {
      const points = pointsAgainst(penaltyOf(mover), penaltyOf(waiting));
      return { points: turns % 2 === 1 ? points : -points, turns };
    }

    if ((mover & fitting) === 0) notMover |= fitting;
    while ((mover & fitting) === 0 && drawn < boneyard.length) {
      mover |= 1 << (boneyard[drawn++] ?? 0);
      if ((mover & fitting) === 0) notMover = fitting;
    }

    const possible = unplayed & ~mover & ~notWaiting;
    let best = -Infinity;
    let laid = 0;
    let nextLeft = left;
    let nextRight = right;
    // Which end is which makes no difference to the score, so the played end is always called the left.
    for (let side = left === right ? 1 : 0; side < 2; side++) {
      const matched = side === 0 ? left : right;
      const other = side === 0 ? right : left;
      for (let rest = mover & suit(matched); rest !== 0; rest &= rest - 1) {
        const index = firstIn(rest);
        const shown = pipsAt(index) - matched;
        const worth = judgePlay(index, mover & ~(1 << index), shown, other, possible);
        if (worth <= best) continue;
        best = worth;
        laid = 1 << index;
        nextLeft = shown;
        nextRight = other;
      }
    }

    left = nextLeft;
    right = nextRight;
    unplayed &= ~laid;
    [mover, waiting] = [waiting, mover & ~laid];
    [notMover, notWaiting] = [notWaiting, notMover];
  }
}

// An empty hand has no pips and any other has some, so going out scores like the lighter side of a fish.
const pointsAgainst = (own: number, other: number): number => (own > other ? own : own < other ? -other : 0);
