import { countBits, lowestBit } from '../../../core/bits.js';
import type { Board } from '../board.js';
import {
  BISHOP,
  BLACK,
  EMPTY,
  fromOf,
  isOnBoard,
  KING,
  kindOf,
  KNIGHT,
  PAWN,
  pieceOf,
  QUEEN,
  toOf,
  WHITE,
} from '../codes.js';
import { directionOf, slides } from '../lines.js';
import { ANY, squareOfBit } from '../occupancy.js';
import { MOST_STRIKES, TWICE, type Attacks } from './attacks.js';
import { Reach } from './reach.js';

// Where each group of a side's inputs begins. The mover's come first, and then the other side's.
const STRIKES = 0;
const GUARDS = STRIKES + 6 * 6 * 2 * 4;
const X_RAYS = GUARDS + 6 * 7 * 2 * 2;
const APPROACHES = X_RAYS + 3 * 6 * 16;
const SIEGES = APPROACHES + 2 * 4 * 3;
const FLIGHTS = SIEGES + 2 * 9 * 4;
const INPUTS_A_SIDE = FLIGHTS + 2 * 4 * 4;
export const THREAT_INPUTS = 2 * INPUTS_A_SIDE;

const NO_GUARD = KING + 1;
const upToThree = (squares: number): number => Math.min(3, countBits(squares));

/** What the two sides threaten, as the inputs of a network. An input is listed once for each time that it holds. */
export class Threats {
  readonly inputs = new Int32Array(2 * 4 * MOST_STRIKES);
  count = 0;
  private readonly reach = new Reach();
  private first = 0;

  list(board: Board, attacks: Attacks): void {
    this.count = 0;
    for (let side = WHITE; side <= BLACK; side++) {
      this.first = side === board.side ? 0 : INPUTS_A_SIDE;
      for (let index = attacks.firstStrike(side), end = attacks.strikesEnd(side); index < end; index++)
        this.addStrike(board, attacks, side, attacks.strikeAt(index));
      for (let half = 0; half < 2; half++)
        for (let left = board.occupancy.setOf(pieceOf(side ^ 1, QUEEN), half); left !== 0; left &= left - 1)
          this.addApproaches(board, attacks, side, squareOfBit(half, lowestBit(left)));
      this.addApproaches(board, attacks, side, board.kingOf(side ^ 1));
      this.addSiege(board, attacks, side);
    }
  }

  private add(input: number): void {
    this.inputs[this.count++] = this.first + input;
  }

  /** Who attacks whom, how well that man is guarded, and who stands behind it. */
  private addStrike(board: Board, attacks: Attacks, side: number, strike: number): void {
    const to = toOf(strike);
    const attacker = kindOf(board.pieceAt(fromOf(strike)));
    const victim = kindOf(board.pieceAt(to)) - PAWN;
    const attackedTwice = attacks.on(to, side, TWICE);
    const guardedTwice = attacks.on(to, side ^ 1, TWICE);
    let guards = 1 << NO_GUARD;
    for (let kind = PAWN; kind <= KING; kind++) guards |= attacks.on(to, side ^ 1, kind) << kind;
    const guard = lowestBit(guards);
    const cover = guard === PAWN ? 3 : guard === NO_GUARD ? 0 : 1 + guardedTwice;
    this.add(STRIKES + ((victim * 6 + attacker - PAWN) * 2 + attackedTwice) * 4 + cover);
    this.add(GUARDS + ((victim * 7 + guard - PAWN) * 2 + attackedTwice) * 2 + guardedTwice);
    if (!slides(attacker)) return;
    const step = directionOf(fromOf(strike), to);
    let beyond = to + step;
    while (isOnBoard(beyond) && board.pieceAt(beyond) === EMPTY) beyond += step;
    if (isOnBoard(beyond))
      this.add(X_RAYS + ((attacker - BISHOP) * 6 + victim) * 16 + (board.pieceAt(beyond) ^ pieceOf(side, 0)));
  }

  /** The kinds that could attack a king or a queen with their next move: at a risk, safely, or safely and with support. */
  private addApproaches(board: Board, attacks: Attacks, side: number, target: number): void {
    const first = APPROACHES + 4 * 3 * (kindOf(board.pieceAt(target)) - QUEEN);
    const { reach } = this;
    const own = pieceOf(side, ANY);
    for (let kind = KNIGHT; kind <= QUEEN; kind++) {
      if (board.count(side, kind) === 0) continue;
      reach.find(board, kind, target);
      const low = reach.low & attacks.by(side, kind, 0) & ~board.occupancy.setOf(own, 0);
      const high = reach.high & attacks.by(side, kind, 1) & ~board.occupancy.setOf(own, 1);
      if ((low | high) === 0) continue;
      const safety = Math.max(safetyOf(low, attacks, side, 0), safetyOf(high, attacks, side, 1));
      this.add(first + 3 * (kind - KNIGHT) + safety);
    }
  }

  /** How many of the squares around the enemy king are attacked, and how many are left to flee to. */
  private addSiege(board: Board, attacks: Attacks, side: number): void {
    const hasQueen = Math.min(1, board.count(side, QUEEN));
    let attacked = 0;
    let attackedTwice = 0;
    let weak = 0;
    let free = 0;
    // The squares span three ranks, so the halves can be laid over each other.
    for (let half = 0; half < 2; half++) {
      const around = attacks.by(side ^ 1, KING, half);
      const hit = around & attacks.by(side, ANY, half);
      attacked |= hit;
      attackedTwice |= hit & attacks.by(side, TWICE, half);
      weak |= hit & ~attacks.by(side ^ 1, TWICE, half);
      free |= around & ~hit & ~board.occupancy.setOf(pieceOf(side ^ 1, ANY), half);
    }
    this.add(SIEGES + (hasQueen * 9 + countBits(attacked)) * 4 + upToThree(weak));
    this.add(FLIGHTS + (hasQueen * 4 + upToThree(free)) * 4 + upToThree(attackedTwice));
  }
}

/** 2 if one of the squares is safe and supported, 1 if one is safe, else 0. A king or a queen alone cannot guard against two. */
function safetyOf(squares: number, attacks: Attacks, side: number, half: number): number {
  const enemy = side ^ 1;
  const unguarded = ~attacks.by(enemy, ANY, half);
  const weak =
    (attacks.by(enemy, KING, half) | attacks.by(enemy, QUEEN, half)) & ~attacks.by(enemy, TWICE, half);
  return squares & attacks.by(side, TWICE, half) & (unguarded | weak) ? 2 : squares & unguarded ? 1 : 0;
}
