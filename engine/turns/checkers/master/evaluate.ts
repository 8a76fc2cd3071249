import { countBits, lowestBit } from '../../../core/bits.js';
import type { RuleSet } from '../rule-sets.js';
import {
  above,
  below,
  DIAGONAL,
  downLeft,
  downRight,
  FAR_ROW,
  STEPS_APART,
  upLeft,
  upRight,
} from './bits.js';
import { FOES, KINGS, OTHER_VIEW, OWN, type Line } from './line.js';
import type { Moves } from './moves.js';
import {
  ADVANCE,
  ARMIES,
  CROWNED,
  FIRST_KING,
  GUARDS,
  KING_RANGE,
  KING_ROOM,
  KING_SQUARE,
  LOPSIDED,
  MEN,
  OPPOSITION,
  PATTERN_NUMBERS,
  PATTERNS,
  RUNAWAY,
  SAFE_STEPS,
  STUCK,
  TURN,
} from './terms.js';

/** A lead of this much stands for odds of e to 1. A man is worth about twice as much. */
export const SCALE = 100;

const HOME_ROW = 0xf0000000 | 0;
const LEFT_WING = 0x33333333;
const EVEN_ROWS = 0x0f0f0f0f;
/** What a step nearer to its prey is worth to a short king. Won games say little of this, so it is not fitted. */
const CHASE = 6;

/** Judges quiet positions by a weighted sum of terms, for the side to move. */
export class Evaluator {
  /** For the tuner: told of each term as it is counted. */
  onTerm: ((term: number, amount: number) => void) | null = null;
  private readonly rules: RuleSet;
  private total = 0;
  private sign = 1;

  constructor(
    private readonly line: Line,
    private readonly moves: Moves,
    private readonly weights: Int16Array,
  ) {
    this.rules = line.rules;
  }

  score(): number {
    const { here } = this.line;
    this.total = 0;
    this.sign = 1;
    this.addSide(here, 1);
    this.sign = -1;
    this.addSide(here + OTHER_VIEW, 0);
    return (this.total / this.drawishness()) | 0;
  }

  /** What a lead is divided by: three pieces catch a flying king only if they keep it off the long diagonal. */
  drawishness(): number {
    const { frames, here } = this.line;
    const own = frames[here + OWN] ?? 0;
    const foes = frames[here + FOES] ?? 0;
    const kings = frames[here + KINGS] ?? 0;
    if (!this.rules.kingsFly || !(own & kings) || !(foes & kings)) return 1;
    const larger = countBits(own) > countBits(foes) ? own : foes;
    if (countBits(larger) > 3) return 1;
    const smaller = (own | foes) ^ larger;
    if (countBits(larger) < 3) return 16;
    return larger & kings & DIAGONAL && !(smaller & kings & DIAGONAL) ? 2 : 8;
  }

  private add(term: number, amount: number): void {
    this.total += this.sign * amount * (this.weights[term] ?? 0);
    this.onTerm?.(term, this.sign * amount);
  }

  private addSide(view: number, onMove: number): void {
    const { frames } = this.line;
    const own = frames[view + OWN] ?? 0;
    const foes = frames[view + FOES] ?? 0;
    const kings = frames[view + KINGS] ?? 0;
    const men = own & ~kings;
    const ownCount = countBits(own);
    const foeCount = countBits(foes);
    const menCount = countBits(men);
    const pieces = ownCount + foeCount;
    const foeKings = kings & foes ? countBits(kings & foes) : 0;

    this.add(MEN + pieces, menCount);
    if (menCount <= 5 && foeCount - foeKings <= 5) {
      const army = 4 * menCount + Math.min(3, ownCount - menCount);
      this.add(ARMIES + 24 * army + 4 * (foeCount - foeKings) + Math.min(3, foeKings), 1);
    }
    if (onMove) {
      this.add(TURN + pieces, 1);
      if (ownCount === foeCount) this.add(OPPOSITION + ownCount, countBits((own | foes) & EVEN_ROWS) & 1);
    }
    const advance =
      countBits(men & EVEN_ROWS) + 2 * countBits(men & 0x00ff00ff) + 4 * countBits(men & 0xffff);
    this.add(ADVANCE + (kings ? 25 : 0) + pieces, advance - 3 * menCount);
    this.add(LOPSIDED + Math.abs(2 * countBits(men & LEFT_WING) - menCount), 1);
    this.add(GUARDS + (foeKings ? 1 : 0), countBits(men & HOME_ROW));
    this.addPatterns(men, foes & ~kings);
    this.addFreedom(own, foes, kings, onMove, menCount);
    if (!(own & kings)) return;
    this.add(CROWNED + pieces, ownCount - menCount);
    this.add(FIRST_KING + pieces, 1);
    this.addKings(own, foes, kings, 1 + Math.sign(ownCount - foeCount));
  }

  /** The nine places nearest home; the other side's turn covers the rest of the board. */
  private addPatterns(men: number, foeMen: number): void {
    for (let file = 0, place = PATTERNS; file < 3; file++, place += 3 * 729) {
      const strip = ((men >>> file) & LEFT_WING) | (((foeMen >>> file) & LEFT_WING) << 2);
      this.add(place + (PATTERN_NUMBERS[(strip >>> 12) & 0xfff] ?? 0), 1);
      this.add(place + 729 + (PATTERN_NUMBERS[(strip >>> 16) & 0xfff] ?? 0), 1);
      this.add(place + 2 * 729 + (PATTERN_NUMBERS[strip >>> 20] ?? 0), 1);
    }
  }

  private addFreedom(own: number, foes: number, kings: number, onMove: number, menCount: number): void {
    const men = own & ~kings;
    const empty = ~(own | foes);
    const backwards = this.rules.menJumpBackwards ? foes : foes & kings;
    // Named for the neighbouring square that is empty, or that holds a foe able to jump this way.
    const freeUpLeft = downRight(empty);
    const freeUpRight = downLeft(empty);
    const foeUpLeft = downRight(foes);
    const foeUpRight = downLeft(foes);
    const badLeft = foeUpLeft | (foeUpRight & upRight(empty)) | (upRight(backwards) & freeUpRight);
    const badRight = foeUpRight | (foeUpLeft & upLeft(empty)) | (upLeft(backwards) & freeUpLeft);
    const safe = countBits(upLeft(men) & empty & ~badLeft) + countBits(upRight(men) & empty & ~badRight);
    this.add(SAFE_STEPS + 40 * onMove + 8 * ((menCount / 3) | 0) + Math.min(7, safe), 1);
    this.add(STUCK + countBits(men & ~(freeUpLeft | freeUpRight)), 1);

    const foeMen = foes & ~kings;
    let guarded = below(foeMen);
    let road = FAR_ROW & empty;
    for (let steps = 0; steps < 4 && road; steps++) {
      road = below(road);
      if (road & men) {
        this.add(RUNAWAY + 16 * onMove + (own & kings ? 8 : 0) + (foes & kings ? 4 : 0) + steps, 1);
        return;
      }
      road &= empty & ~guarded;
      guarded |= below(guarded);
    }
  }

  private addKings(own: number, foes: number, kings: number, balance: number): void {
    const harm = below(foes) | above(foes & kings);
    for (let left = own & kings; left; left &= left - 1) {
      const square = lowestBit(left);
      this.add(KING_SQUARE + 32 * balance + square, 1);
      const room = countBits(this.moves.reach(square, own | foes) & ~harm);
      this.add(KING_ROOM + 8 * balance + Math.min(7, room), 1);
      if (this.rules.kingsFly) continue;
      let range = 7;
      for (let prey = foes; prey; prey &= prey - 1)
        range = Math.min(range, STEPS_APART[32 * square + lowestBit(prey)] ?? 0);
      if (balance === 2) this.total -= this.sign * CHASE * range;
      else this.add(KING_RANGE + 8 * balance + range, 1);
    }
  }
}
