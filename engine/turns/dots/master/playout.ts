import type { Random } from '../../../core/random.js';
import type { Board } from './board.js';
import { AROUND, Marks, NOBODY, NOWHERE, POINTS, rivalOf } from './grid.js';
import { GROUNDED } from './groups.js';
import type { Policy } from './policy.js';

export const MOST_CANDIDATES = 24;
/** How many points are drawn from the whole front for each move. */
const DRAWN = 2;
const FEW_LIBERTIES = 2;

/**
 * Plays the fights out. Each move is drawn by weight from a handful: the points around the last dot, the liberties of
 * groups that it left short of them, the best moves passed over just before, a few from anywhere on the front, and a pass.
 */
export class Playout {
  /** The candidates for the latest move. A pass is none of them, and weighs 1. */
  count = 0;
  readonly candidates = new Int16Array(MOST_CANDIDATES);
  readonly weights = new Float64Array(MOST_CANDIDATES);
  totalWeight = 0;
  /** By colour. */
  readonly passedOver = new Int16Array(3);

  /** The liberties of all loose groups, and former ones until they are drawn. */
  private readonly front = new Int16Array(POINTS);
  private frontSize = 0;
  private readonly isOnFront = new Uint8Array(POINTS);
  private readonly considered = new Marks();
  private dice = 1;

  constructor(
    private readonly board: Board,
    private readonly policy: Policy,
  ) {}

  /** Takes up the position that is now on the board. */
  begin(random: Random): void {
    const { holder, points, groups } = this.board;
    this.dice = (random() * 2 ** 31) | 1;
    this.frontSize = 0;
    this.isOnFront.fill(0);
    this.passedOver.fill(NOWHERE);
    for (let index = 0; index < points.length; index++) {
      const point = points[index] ?? 0;
      if (holder[point] === NOBODY && groups.isBesideLoose(point)) this.addToFront(point);
    }
  }

  /** Finds the candidates for the next move. False once no dot is left in any danger. */
  look(): boolean {
    const { board, passedOver } = this;
    const { last, mover } = board;
    this.count = 0;
    this.totalWeight = 1;
    this.considered.clear();
    this.policy.look();
    for (let drawn = 0; drawn < DRAWN; drawn++) {
      const point = this.drawFromFront();
      if (point === NOWHERE) return false;
      this.consider(point);
    }
    this.consider(passedOver[mover] ?? NOWHERE);
    this.consider(passedOver[rivalOf(mover)] ?? NOWHERE);
    if (last === NOWHERE) return true;
    this.considerLiberties(last, true);
    const isLoose = board.groups.of[last] !== GROUNDED;
    for (let way = 0; way < 8; way++) {
      const neighbour = last + (AROUND[way] ?? 0);
      const holder = board.holder[neighbour];
      if (holder === NOBODY && (isLoose || board.groups.isBesideLoose(neighbour))) this.consider(neighbour);
      else if (holder === mover && way % 2 === 0) this.considerLiberties(neighbour, true);
    }
    return true;
  }

  /** Draws and plays one of the candidates. Gives its index, or -1 for a pass. */
  move(): number {
    const { board, weights, candidates } = this;
    let left = this.roll() * this.totalWeight;
    let chosen = -1;
    let runnerUp = NOWHERE;
    for (let index = 0, most = 1; index < this.count; index++) {
      const weight = weights[index] ?? 0;
      left -= weight;
      if (left < 0 && chosen < 0) chosen = index;
      else if (weight > most) {
        most = weight;
        runnerUp = candidates[index] ?? NOWHERE;
      }
    }
    this.passedOver[board.mover] = runnerUp;
    if (chosen < 0) board.pass();
    else this.play(candidates[chosen] ?? NOWHERE);
    return chosen;
  }

  private play(point: number): void {
    const { board } = this;
    board.play(point);
    if (board.groups.of[point] === GROUNDED) return;
    for (let way = 0; way < 8; way += 2) {
      const side = point + (AROUND[way] ?? 0);
      if (board.holder[side] === NOBODY && this.isOnFront[side] === 0) this.addToFront(side);
    }
  }

  private consider(point: number): void {
    const { board, count } = this;
    if (board.holder[point] !== NOBODY || count === MOST_CANDIDATES || !this.considered.add(point)) return;
    const weight = this.policy.weigh(point);
    if (weight === 0) return;
    this.candidates[count] = point;
    this.weights[count] = weight;
    this.totalWeight += weight;
    this.count++;
  }

  /** A group that is short of liberties may run, or strike at a neighbour that is no better off. */
  private considerLiberties(start: number, mayStrike: boolean): void {
    const { holder, groups, mover } = this.board;
    const group = groups.of[start] ?? 0;
    const liberties = groups.liberties[group] ?? 0;
    if (group <= GROUNDED || liberties > (mayStrike ? FEW_LIBERTIES : 1)) return;
    const target = mayStrike && holder[start] === mover ? rivalOf(mover) : -1;
    let point = start;
    do {
      for (let way = 0; way < 8; way += 2) {
        const side = point + (AROUND[way] ?? 0);
        if (holder[side] === NOBODY) this.consider(side);
        else if (holder[side] === target) this.considerLiberties(side, false);
      }
      point = groups.next[point] ?? start;
    } while (point !== start);
  }

  private addToFront(point: number): void {
    this.isOnFront[point] = 1;
    this.front[this.frontSize++] = point;
  }

  private drawFromFront(): number {
    const { front, board } = this;
    while (this.frontSize > 0) {
      const index = (this.roll() * this.frontSize) | 0;
      const point = front[index] ?? 0;
      if (
        board.holder[point] === NOBODY &&
        board.house[point] === NOBODY &&
        board.groups.isBesideLoose(point)
      )
        return point;
      this.isOnFront[point] = 0;
      front[index] = front[--this.frontSize] ?? 0;
    }
    return NOWHERE;
  }

  /** Xorshift, since `Random` boxes a number at every call. */
  private roll(): number {
    let { dice } = this;
    dice ^= dice << 13;
    dice ^= dice >>> 17;
    dice ^= dice << 5;
    this.dice = dice;
    return (dice >>> 8) / 2 ** 24;
  }
}
