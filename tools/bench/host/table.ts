import { setTimeout as sleep } from 'node:timers/promises';
import { at, range } from '../../../engine/core/lists.js';
import { seededRandom } from '../../../engine/core/random.js';
import type { Side } from '../../../engine/turns/two-seats.js';
import { dots, type DotsMove } from '../../../engine/turns/dots/index.js';
import { playAtRandom } from '../../../engine/turns/testing/random-play.js';
import type { Server } from './server.js';

export const SIZE = 30;
export const OPTIONS = { size: SIZE, targetCaptures: null };
const SCRIPTS = 10;
const PATIENCE_MS = 30_000;

/** Whole games of Dots, with their captures. Every referee is sent the same moves. */
const scripts = range(SCRIPTS).map((dice) => playAtRandom(dots, OPTIONS, 0, dice).moves as DotsMove[]);

/** Resolves once the referee has taken the move, where its protocol says so. */
type Send = (seat: Side, move: DotsMove, moveCount: number) => unknown;

/** A match on some referee, with both players connected. */
export class Table {
  private played = 0;
  private awaited: { seat: Side; moveCount: number; seen: () => void } | undefined;

  constructor(
    private readonly number: number,
    private readonly send: Send,
  ) {}

  /** A player's connection has brought the position after so many moves. */
  saw(seat: Side, moveCount: number): void {
    if (this.awaited?.seat === seat && this.awaited.moveCount === moveCount) this.awaited.seen();
  }

  /** Plays the next move, and gives the milliseconds from `since` until the opponent saw it. */
  async move(since = performance.now()): Promise<number> {
    const ply = this.played++;
    const [mover, opponent] = ply % 2 === 0 ? ([0, 1] as const) : ([1, 0] as const);
    const seen = new Promise<number>((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new Error(`Move ${ply + 1} was never seen.`)),
        PATIENCE_MS,
      ).unref();
      const seen = () => {
        clearTimeout(timer);
        resolve(performance.now() - since);
      };
      this.awaited = { seat: opponent, moveCount: ply + 1, seen };
    });
    const [took] = await Promise.all([
      seen,
      this.send(mover, at(at(scripts, this.number % SCRIPTS), ply), ply),
    ]);
    return took;
  }
}

export interface Referee {
  readonly server: Server;
  /** Starts so many new matches. */
  openTables(count: number): Promise<Table[]>;
}

/** Every table plays so many moves, each as soon as the last was seen. */
export async function race(tables: readonly Table[], moves: number): Promise<void> {
  await Promise.all(
    tables.map(async (table) => {
      for (let left = moves; left > 0; left--) await table.move();
    }),
  );
}

export interface Pace {
  readonly everyMs: number;
  readonly moves: number;
}

/**
 * Every table moves by the clock, from a random moment of its own, so that moves come in clumps as real ones do.
 * A move is timed from when it was due, so a stall counts against each move that it holds up.
 */
export async function keepPace(
  tables: readonly Table[],
  { everyMs, moves }: Pace,
  onRound: () => void,
): Promise<number[]> {
  const start = performance.now();
  const random = seededRandom(1);
  const samples: number[] = [];
  await Promise.all(
    tables.map(async (table) => {
      const offset = random();
      for (const round of range(moves)) {
        const due = start + (round + offset) * everyMs;
        await sleep(Math.max(0, due - performance.now()));
        if (samples.push(await table.move(Math.min(due, performance.now()))) % tables.length === 0) onRound();
      }
    }),
  );
  return samples;
}
