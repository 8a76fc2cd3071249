import type { Random } from '../../../core/random.js';
import { Board } from './board.js';
import { NOBODY, POINTS, rivalOf } from './grid.js';
import { outcomeFor } from './outcome.js';
import { Playout } from './playout.js';
import { Policy } from './policy.js';
import { Priors } from './priors.js';
import type { Style } from './style.js';
import { LOG_STRENGTHS, STEPS } from './weights.js';

const CAPACITY = 600_000;
const ROOT = 0;
const ROOT_WIDTH = 80;
const WIDTH = 20;

/** The most tried move so far. */
export interface Favourite {
  readonly point: number;
  /** The mean of its simulations. */
  readonly outcome: number;
  /** Its share of all the simulations. */
  readonly share: number;
  /** The standard error of its mean outcome. */
  readonly doubt: number;
}

/** Monte Carlo tree search, guided by priors and by RAVE. A node's outcomes are for the side that moved into it. */
export class Tree {
  private readonly move = new Int16Array(CAPACITY);
  private readonly prior = new Float32Array(CAPACITY);
  private readonly visits = new Int32Array(CAPACITY);
  private readonly total = new Float32Array(CAPACITY);
  /** The same over simulations where the side played the point at any later time. */
  private readonly laterVisits = new Int32Array(CAPACITY);
  private readonly laterTotal = new Float32Array(CAPACITY);
  private readonly firstChild = new Int32Array(CAPACITY);
  private readonly children = new Uint8Array(CAPACITY);
  /** Of the outcomes of the root's children. */
  private readonly squares = new Float64Array(1 + ROOT_WIDTH);
  private size = 0;

  private readonly start = new Board();
  private readonly board = new Board();
  private readonly path = new Int32Array(POINTS);
  private readonly playout: Playout;
  private readonly priors: Priors;

  constructor(private readonly style: Style) {
    const strengths = Float32Array.from(LOG_STRENGTHS, (steps) => Math.exp(steps / STEPS));
    const policy = new Policy(this.board, strengths);
    this.playout = new Playout(this.board, policy);
    this.priors = new Priors(this.board, policy, style.sharpness);
  }

  get isFull(): boolean {
    return this.size + WIDTH > CAPACITY;
  }

  plant(position: Board): void {
    this.start.copy(position);
    this.board.copy(position);
    this.squares.fill(0);
    this.size = 0;
    this.addNode(0, 1);
    this.expand(ROOT, ROOT_WIDTH);
  }

  /** The points that a tree just planted will try. */
  rootPoints(): number[] {
    return [...this.move.subarray(1, this.size)];
  }

  /** Has a tree just planted try these points instead. */
  narrow(points: readonly number[]): void {
    const priors = new Map(this.rootPoints().map((point, index) => [point, this.prior[1 + index]]));
    const kept = points.slice(0, ROOT_WIDTH);
    this.size = 1;
    this.children[ROOT] = kept.length;
    for (const point of kept) this.addNode(point, priors.get(point) ?? 1 / ROOT_WIDTH);
  }

  /** The most tried points in turn, for as long as each was tried `fewest` times. The first is always given. */
  mainLine(fewest: number): number[] {
    const line: number[] = [];
    for (let node = ROOT; this.children[node];) {
      node = this.mostTried(node);
      if (line.length > 0 && (this.visits[node] ?? 0) < fewest) break;
      line.push(this.move[node] ?? 0);
    }
    return line;
  }

  favourite(): Favourite {
    const { visits, total } = this;
    const best = this.mostTried(ROOT);
    const tries = Math.max(1, visits[best] ?? 0);
    const variance = (this.squares[best] ?? 0) / tries - ((total[best] ?? 0) / tries) ** 2;
    return {
      point: this.move[best] ?? 0,
      outcome: (total[best] ?? 0) / tries,
      share: tries / Math.max(1, visits[ROOT] ?? 0),
      doubt: Math.sqrt(Math.max(0, variance) / tries),
    };
  }

  /** Follows the most promising line to its end, adds the moves there, and plays one of them out. */
  simulate(random: Random): void {
    const { board, start, path } = this;
    board.copy(start);
    let [node, depth, isNew] = [ROOT, 0, false];
    while (!isNew && board.openPoints > 0 && board.victor === NOBODY) {
      isNew = this.children[node] === 0;
      if (isNew) this.expand(node, WIDTH);
      node = this.select(node);
      path[++depth] = node;
      board.play(this.move[node] ?? 0);
    }
    if (isNew) this.playOut(path[depth - 1] ?? ROOT, random);
    this.record(depth, outcomeFor(start.mover, board, start.leadOf(start.mover)));
  }

  private mostTried(node: number): number {
    const { visits, total } = this;
    const first = this.firstChild[node] ?? 0;
    let best = first;
    for (let child = first + 1; child < first + (this.children[node] ?? 0); child++)
      if ((visits[child] ?? 0) + (total[child] ?? 0) / 2 > (visits[best] ?? 0) + (total[best] ?? 0) / 2)
        best = child;
    return best;
  }

  private playOut(parent: number, random: Random): void {
    const { board, playout } = this;
    playout.begin(random);
    // Urgent points far from the last dot would otherwise be found only by chance.
    const first = this.firstChild[parent] ?? 0;
    for (let rank = 1; rank < Math.min(3, this.children[parent] ?? 0); rank++)
      playout.passedOver[rank] = this.move[first + rank] ?? 0;
    for (let ply = 0; ply < this.style.horizon && board.victor === NOBODY && playout.look(); ply++)
      playout.move();
  }

  private addNode(move: number, prior: number): void {
    const node = this.size++;
    this.move[node] = move;
    this.prior[node] = prior;
    this.visits[node] = this.total[node] = this.laterVisits[node] = this.laterTotal[node] = 0;
    this.children[node] = 0;
  }

  private expand(node: number, width: number): void {
    const { priors } = this;
    const count = priors.rank(width);
    this.firstChild[node] = this.size;
    this.children[node] = count;
    for (let index = 0; index < count; index++)
      this.addNode(priors.moves[index] ?? 0, priors.weights[index] ?? 0);
  }

  private select(node: number): number {
    const { visits, total, laterVisits, laterTotal, prior, style } = this;
    const seen = visits[node] ?? 0;
    const expected = -(total[node] ?? 0) / Math.max(1, seen) - style.wariness;
    const curiosity = style.curiosity * Math.sqrt(seen + 1);
    const first = this.firstChild[node] ?? 0;
    let best = first;
    for (
      let child = first, end = first + (this.children[node] ?? 0), most = -Infinity;
      child < end;
      child++
    ) {
      const tries = visits[child] ?? 0;
      const later = laterVisits[child] ?? 0;
      // However many they are, later plays count for no more than a few real tries.
      const trust = style.hindsight / (2 * style.hindsight + later);
      const mean =
        ((total[child] ?? 0) + trust * (laterTotal[child] ?? 0) + expected) / (tries + trust * later + 1);
      const promise = mean + (curiosity * (prior[child] ?? 0)) / (tries + 1);
      if (promise <= most) continue;
      most = promise;
      best = child;
    }
    return best;
  }

  private record(depth: number, outcome: number): void {
    const { path, visits, total, laterVisits, laterTotal, move, squares } = this;
    const { dot } = this.board;
    const opening = path[1] ?? 0;
    squares[opening] = (squares[opening] ?? 0) + outcome * outcome;
    for (let ply = 0, mover = this.start.mover, value = outcome; ply <= depth; ply++) {
      const node = path[ply] ?? 0;
      visits[node] = (visits[node] ?? 0) + 1;
      total[node] = (total[node] ?? 0) - value;
      const first = this.firstChild[node] ?? 0;
      for (let child = first, end = first + (this.children[node] ?? 0); child < end; child++) {
        if (dot[move[child] ?? 0] !== mover) continue;
        laterVisits[child] = (laterVisits[child] ?? 0) + 1;
        laterTotal[child] = (laterTotal[child] ?? 0) + value;
      }
      mover = rivalOf(mover);
      value = -value;
    }
  }
}
