import { countBits, lowestBit } from '../../../core/bits.js';
import type { Seat } from '../../contract.js';
import { FULL_HAND, LONGEST_BOUT } from '../types.js';
import {
  AGAINST,
  againstIn,
  ATTACK,
  cardIn,
  cheapestOf,
  DEFEND,
  DONE,
  FIRST_TRUMP,
  heightAt,
  kindIn,
  plainAt,
  plainBeating,
  plainBit,
  TAKE,
  TRANSFER,
  trumpBit,
  trumpsBeating,
} from './packed.js';

export const NOBODY = -1;

function addMoves(moves: number[], base: number, plain: number, trumps: number): void {
  for (let rest = plain; rest !== 0; rest &= rest - 1) moves.push(base + lowestBit(rest));
  for (let rest = trumps; rest !== 0; rest &= rest - 1) moves.push(base + FIRST_TRUMP + lowestBit(rest));
}

/** A game with every card known, changed in place: the rules again, fast enough to search. Sets of seats are bits. */
export class World {
  /** The hands, by seat. */
  readonly plain: number[];
  readonly trumps: number[];
  /** Drawn from its end, and shared between copies. */
  stock: readonly number[] = [];
  stockCount = 0;
  stillIn = 0;
  /** Who went out with the last bout. */
  justOut = 0;
  longestBout = LONGEST_BOUT;

  leader: Seat = 0;
  defender: Seat = 0;
  limit = 0;
  attacks = 0;
  taking = false;
  done = 0;
  tablePlain = 0;
  tableTrumps = 0;
  unbeatenPlain = 0;
  unbeatenTrumps = 0;
  /** Every card of a rank that is on the table. */
  matchingPlain = 0;
  matchingTrumps = 0;

  constructor(
    readonly players: number,
    readonly hasTransfers: boolean,
  ) {
    this.plain = new Array<number>(players).fill(0);
    this.trumps = new Array<number>(players).fill(0);
  }

  copy(other: World): this {
    for (let seat = 0; seat < this.players; seat++) {
      this.plain[seat] = other.plainOf(seat);
      this.trumps[seat] = other.trumpsOf(seat);
    }
    this.stock = other.stock;
    this.stockCount = other.stockCount;
    this.stillIn = other.stillIn;
    this.justOut = other.justOut;
    this.longestBout = other.longestBout;
    this.leader = other.leader;
    this.defender = other.defender;
    this.limit = other.limit;
    this.attacks = other.attacks;
    this.taking = other.taking;
    this.done = other.done;
    this.tablePlain = other.tablePlain;
    this.tableTrumps = other.tableTrumps;
    this.unbeatenPlain = other.unbeatenPlain;
    this.unbeatenTrumps = other.unbeatenTrumps;
    this.matchingPlain = other.matchingPlain;
    this.matchingTrumps = other.matchingTrumps;
    return this;
  }

  plainOf(seat: Seat): number {
    return this.plain[seat] ?? 0;
  }

  trumpsOf(seat: Seat): number {
    return this.trumps[seat] ?? 0;
  }

  countOf(seat: Seat): number {
    return countBits(this.plainOf(seat)) + countBits(this.trumpsOf(seat));
  }

  give(seat: Seat, card: number): void {
    this.plain[seat] = this.plainOf(seat) | plainBit(card);
    this.trumps[seat] = this.trumpsOf(seat) | trumpBit(card);
  }

  /** Nothing is left to decide for this seat. */
  isOverFor(seat: Seat): boolean {
    return (this.stillIn & (1 << seat)) === 0 || this.stillIn === 1 << seat;
  }

  /** Once it is over for a seat: how many it has outlasted, those that went out with it counting half. */
  worthFor(seat: Seat): number {
    return this.stillIn & (1 << seat) ? 0 : countBits(this.stillIn) + (countBits(this.justOut) - 1) / 2;
  }

  isActive(seat: Seat): boolean {
    if (this.attacks === 0) return seat === this.leader;
    if (seat === this.defender) return !this.taking && (this.unbeatenPlain | this.unbeatenTrumps) !== 0;
    return this.attacks < this.limit && (this.done & (1 << seat)) === 0 && this.holdsCards(seat);
  }

  /** An active seat, the defender before any other. */
  mover(): Seat {
    if (this.isActive(this.defender)) return this.defender;
    for (let step = 0, seat = this.leader; step < this.players; step++, seat = this.after(seat))
      if (this.isActive(seat)) return seat;
    return NOBODY;
  }

  canTransfer(): boolean {
    const isUntouched = this.tablePlain === this.unbeatenPlain && this.tableTrumps === this.unbeatenTrumps;
    if (!this.hasTransfers || !isUntouched) return false;
    const next = this.nextIn(this.defender);
    return next !== this.defender && this.countOf(next) > this.attacks;
  }

  /** An active seat's moves, cheap cards first. A defender answers the cheapest attack before any other. */
  movesOf(seat: Seat): number[] {
    const plain = this.plainOf(seat);
    const trumps = this.trumpsOf(seat);
    const moves: number[] = [];
    if (this.attacks === 0) {
      addMoves(moves, ATTACK, plain, trumps);
    } else if (seat !== this.defender) {
      addMoves(moves, ATTACK, plain & this.matchingPlain, trumps & this.matchingTrumps);
      moves.push(DONE);
    } else {
      const against = cheapestOf(this.unbeatenPlain, this.unbeatenTrumps);
      if (this.canTransfer())
        addMoves(moves, TRANSFER, plain & this.matchingPlain, trumps & this.matchingTrumps);
      addMoves(
        moves,
        DEFEND + AGAINST * against,
        plain & plainBeating(against),
        trumps & trumpsBeating(against),
      );
      moves.push(TAKE);
    }
    return moves;
  }

  /** Puts a card on the table, as an attack unless it beats another. */
  lay(card: number, against?: number): void {
    const height = heightAt(card);
    if ((this.matchingTrumps & (1 << height)) === 0) this.done = 0;
    this.matchingPlain |= plainAt(height);
    this.matchingTrumps |= 1 << height;
    this.tablePlain |= plainBit(card);
    this.tableTrumps |= trumpBit(card);
    this.unbeatenPlain ^= plainBit(against ?? card);
    this.unbeatenTrumps ^= trumpBit(against ?? card);
    if (against === undefined) this.attacks++;
  }

  play(seat: Seat, move: number): void {
    const kind = kindIn(move);
    if (kind === TAKE) this.taking = true;
    else if (kind === DONE) this.done |= 1 << seat;
    else {
      const card = cardIn(move);
      this.plain[seat] = this.plainOf(seat) & ~plainBit(card);
      this.trumps[seat] = this.trumpsOf(seat) & ~trumpBit(card);
      this.lay(card, kind === DEFEND ? againstIn(move) : undefined);
      if (kind === TRANSFER) this.turnOn(this.nextIn(seat));
    }
    if (this.mover() === NOBODY) this.closeBout();
  }

  private holdsCards(seat: Seat): boolean {
    return (this.plainOf(seat) | this.trumpsOf(seat)) !== 0;
  }

  private after(seat: Seat): Seat {
    return seat + 1 === this.players ? 0 : seat + 1;
  }

  private nextIn(seat: Seat): Seat {
    let next = this.after(seat);
    while (next !== seat && this.stockCount === 0 && !this.holdsCards(next)) next = this.after(next);
    return next;
  }

  private turnOn(defender: Seat): void {
    this.defender = defender;
    this.done &= ~(1 << defender);
    this.limit = Math.min(this.longestBout, this.countOf(defender));
  }

  private refill(seat: Seat): void {
    for (let held = this.countOf(seat); held < FULL_HAND && this.stockCount > 0; held++)
      this.give(seat, this.stock[--this.stockCount] ?? 0);
  }

  private closeBout(): void {
    const { defender, taking, players } = this;
    if (taking) {
      this.plain[defender] = this.plainOf(defender) | this.tablePlain;
      this.trumps[defender] = this.trumpsOf(defender) | this.tableTrumps;
    } else this.longestBout = LONGEST_BOUT;
    for (
      let step = 0, seat = this.leader;
      step < players && this.stockCount > 0;
      step++, seat = this.after(seat)
    )
      if (seat !== defender) this.refill(seat);
    this.refill(defender);

    let holders = 0;
    for (let seat = 0; seat < players; seat++) if (this.holdsCards(seat)) holders |= 1 << seat;
    this.justOut = this.stillIn & ~holders;
    this.stillIn = holders;
    this.attacks = this.done = this.tablePlain = this.tableTrumps = 0;
    this.unbeatenPlain = this.unbeatenTrumps = this.matchingPlain = this.matchingTrumps = 0;
    this.taking = false;
    this.leader = !taking && this.holdsCards(defender) ? defender : this.nextIn(defender);
    this.turnOn(this.nextIn(this.leader));
  }
}
