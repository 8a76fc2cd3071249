import { countBits, lowestBit } from '../../../core/bits.js';
import type { RuleSet } from '../rule-sets.js';
import { downLeft, downRight, FAR_ROW, firstAlong, NEXT, RAYS, upLeft, upRight } from './bits.js';

// A move is where it starts, where it ends and whether it crowns. What it takes is kept beside it.
export const CROWNING = 1 << 10;
export const fromOf = (move: number): number => move & 31;
export const toOf = (move: number): number => (move >> 5) & 31;

/** Far more than all the moves along a line, since captures that leave the same position count as one. */
const ROOM = 1 << 12;

/**
 * Master's move generator. It is several times as fast as `Board`, because it works on sets of squares and forgets
 * the path of a capture. Moves are pushed on a stack, and the caller pops them by setting `top` back.
 */
export class Moves {
  readonly moves = new Int32Array(ROOM);
  readonly taken = new Int32Array(ROOM);
  top = 0;
  private first = 0;
  private origin = 0;
  private bestWeight = 0;
  /** While captures are traced: the pieces to take, every king, and the squares in the way. */
  private readonly sets = new Int32Array(3);

  constructor(private readonly rules: RuleSet) {}

  /** Those of `own` that can capture. */
  jumpers(own: number, foes: number, kings: number): number {
    const { kingsFly, menJumpBackwards } = this.rules;
    const empty = ~(own | foes);
    let jumpers = own & (downRight(foes & downRight(empty)) | downLeft(foes & downLeft(empty)));
    const backwards = menJumpBackwards ? own : own & kings;
    if (backwards) jumpers |= backwards & (upLeft(foes & upLeft(empty)) | upRight(foes & upRight(empty)));
    for (let left = kingsFly ? own & kings : 0; left; left &= left - 1) {
      const square = lowestBit(left);
      for (let way = 0; way < 4; way++) {
        const victim = firstAlong(square, way, ~empty) & foes;
        if (victim && (NEXT[4 * lowestBit(victim) + way] ?? 0) & empty) jumpers |= 1 << square;
      }
    }
    return jumpers;
  }

  pushLegal(own: number, foes: number, kings: number): void {
    const jumpers = this.jumpers(own, foes, kings);
    if (jumpers) this.pushCaptures(jumpers, own, foes, kings);
    else this.pushSteps(own, foes, kings);
  }

  pushCaptures(jumpers: number, own: number, foes: number, kings: number): void {
    const { sets } = this;
    this.first = this.top;
    this.bestWeight = 0;
    sets[0] = foes;
    sets[1] = kings;
    for (let left = jumpers; left; left &= left - 1) {
      this.origin = lowestBit(left);
      // The origin is free during the move, and a victim stays in the way until its end.
      sets[2] = (own | foes) ^ (left & -left);
      this.jump(this.origin, (kings & left & -left) !== 0, 0);
    }
  }

  pushSteps(own: number, foes: number, kings: number): void {
    const empty = ~(own | foes);
    const men = own & ~kings;
    for (let way = 0; way < 2; way++) {
      for (let left = men & (way ? downLeft(empty) : downRight(empty)); left; left &= left - 1) {
        const from = lowestBit(left);
        const to = NEXT[4 * from + way] ?? 0;
        this.push(from | (lowestBit(to) << 5) | (to & FAR_ROW ? CROWNING : 0), 0);
      }
    }
    for (let left = own & kings; left; left &= left - 1) {
      const from = lowestBit(left);
      for (let to = this.reach(from, ~empty); to; to &= to - 1) this.push(from | (lowestBit(to) << 5), 0);
    }
  }

  swap(one: number, other: number): void {
    const { moves, taken } = this;
    const move = moves[one] ?? 0;
    const victims = taken[one] ?? 0;
    moves[one] = moves[other] ?? 0;
    taken[one] = taken[other] ?? 0;
    moves[other] = move;
    taken[other] = victims;
  }

  /** Where a king can step. */
  reach(from: number, occupied: number): number {
    let reach = 0;
    for (let way = 0; way < 4; way++) reach |= this.freeAlong(from, way, occupied, this.rules.kingsFly);
    return reach;
  }

  private freeAlong(from: number, way: number, occupied: number, flies: boolean): number {
    if (!flies) return (NEXT[4 * from + way] ?? 0) & ~occupied;
    const ray = RAYS[4 * from + way] ?? 0;
    const met = firstAlong(from, way, occupied);
    return met ? ray ^ met ^ (RAYS[4 * lowestBit(met) + way] ?? 0) : ray;
  }

  /** Follows every capture from `square`. False if there is none. */
  private jump(square: number, isKing: boolean, taken: number): boolean {
    const { rules, sets } = this;
    const prey = (sets[0] ?? 0) & ~taken;
    const occupied = sets[2] ?? 0;
    const flies = isKing && rules.kingsFly;
    let found = false;
    for (let way = 0, ways = isKing || rules.menJumpBackwards ? 4 : 2; way < ways; way++) {
      const victim = prey & (flies ? firstAlong(square, way, occupied) : (NEXT[4 * square + way] ?? 0));
      const landings = victim && this.freeAlong(lowestBit(victim), way, occupied, flies);
      if (!landings) continue;
      found = true;
      const landsKing = isKing || (landings & FAR_ROW) !== 0;
      let goesOn = false;
      if (landsKing === isKing || rules.crownsInPassing) {
        for (let left = landings; left; left &= left - 1)
          if (this.jump(lowestBit(left), landsKing, taken | victim)) goesOn = true;
      }
      for (let left = goesOn ? 0 : landings; left; left &= left - 1)
        this.pushCapture(lowestBit(left), landsKing, taken | victim);
    }
    return found;
  }

  private pushCapture(to: number, landsKing: boolean, taken: number): void {
    const kings = this.sets[1] ?? 0;
    if (this.rules.majority) {
      const weight = 16 * countBits(taken) + countBits(taken & kings);
      if (weight < this.bestWeight) return;
      if (weight > this.bestWeight) this.top = this.first;
      this.bestWeight = weight;
    }
    const move = this.origin | (to << 5) | (landsKing && !(kings & (1 << this.origin)) ? CROWNING : 0);
    for (let other = this.first; other < this.top; other++)
      if (this.moves[other] === move && this.taken[other] === taken) return;
    this.push(move, taken);
  }

  private push(move: number, taken: number): void {
    this.moves[this.top] = move;
    this.taken[this.top++] = taken;
  }
}
