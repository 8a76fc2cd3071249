import { countBits } from '../../../core/bits.js';
import type { Root } from '../../deepening/deepen.js';
import { DECIDED, WIN } from '../../deepening/scores.js';
import { MISSING, type Transpositions } from '../../deepening/transpositions.js';
import type { CheckersState } from '../types.js';
import { above, below } from './bits.js';
import { Evaluator } from './evaluate.js';
import { FOES, KINGS, Line, MAX_PLY, OTHER_VIEW, OWN } from './line.js';
import { CROWNING, Moves } from './moves.js';

export interface Means {
  readonly weights: Int16Array;
  readonly table: Transpositions;
  /** What each piece still on the board is worth to the player: an opponent errs more with many than with few. */
  readonly ambition: number;
  readonly shouldStop: () => boolean;
}

const NODES_BETWEEN_POLLS = 1024;
const HISTORY_LIMIT = 1 << 14;
/** Nearer than this to a draw by counting, the count is part of the position. */
const LAST_PLIES = 12;
const HASH = 0x2545f491;
const LOCK = 0x1b873593;

/** Ambition makes a position's worth depend on whose it is. */
const saltAt = (ply: number, pliesLeft: number): number =>
  2 * (ply & 1) + 4 * Math.min(pliesLeft, LAST_PLIES);

/** Principal variation search. A move is named by its place on the stack, the root's from 0. */
export class Search implements Root {
  stopped = false;
  nodes = 0;
  readonly line: Line;
  readonly moves: Moves;
  readonly evaluator: Evaluator;
  /** By side and move: how well it has done at cutting the search short. */
  private readonly history = new Int16Array(4 * CROWNING);
  private readonly killers = new Int16Array(MAX_PLY);

  constructor(
    state: CheckersState,
    private readonly means: Means,
  ) {
    const { frames, here, rules } = (this.line = new Line(state));
    this.moves = new Moves(rules);
    this.evaluator = new Evaluator(this.line, this.moves, means.weights);
    means.table.clear();
    const [own = 0, foes = 0, kings = 0] = frames.subarray(here);
    this.moves.pushLegal(own, foes, kings);
  }

  scoreOf(index: number, rank: number, depth: number, alpha: number, beta: number): number {
    return this.after(index, depth - 1, depth >= 5 && rank >= 3 ? 1 : 0, 0, alpha, beta);
  }

  /** The mover's score after a move. One that does well in a reduced search is searched again in full. */
  private after(
    index: number,
    depth: number,
    less: number,
    ply: number,
    alpha: number,
    beta: number,
  ): number {
    const { line, moves } = this;
    line.make(moves.moves[index] ?? 0, moves.taken[index] ?? 0);
    let score = 0 - this.search(depth - less, ply + 1, 0 - beta, 0 - alpha);
    if (less > 0 && score > alpha) score = 0 - this.search(depth, ply + 1, 0 - beta, 0 - alpha);
    line.unmake();
    return score;
  }

  private search(depth: number, ply: number, alpha: number, beta: number): number {
    if (++this.nodes % NODES_BETWEEN_POLLS === 0 && this.means.shouldStop()) this.stopped = true;
    if (this.stopped) return 0;
    const { line, moves } = this;
    const { frames, here } = line;
    const own = frames[here + OWN] ?? 0;
    const foes = frames[here + FOES] ?? 0;
    const kings = frames[here + KINGS] ?? 0;
    const jumpers = moves.jumpers(own, foes, kings);
    if (!jumpers && !((above(own) | below(own & kings)) & ~(own | foes))) return ply - WIN;
    const pliesLeft = kings ? line.pliesToDraw() : MAX_PLY;
    // A position that comes again counts as a draw: whoever could improve on it would have done so.
    if (pliesLeft <= 0 || (kings && line.repeats())) return 0;
    if (ply >= MAX_PLY - 1) return this.staticScore(ply);
    // A capture is played out, and so is the first threat of one beyond the horizon.
    if (depth <= 0 && !jumpers && (depth < 0 || !this.isThreatened())) return this.staticScore(ply);

    const first = moves.top;
    if (jumpers) moves.pushCaptures(jumpers, own, foes, kings);
    else moves.pushSteps(own, foes, kings);
    let score = -WIN;
    // A forced move costs no depth, so a combination is seen to its end.
    if (moves.top === first + 1)
      score = this.after(first, jumpers || depth > 0 ? depth : -1, 0, ply, alpha, beta);
    else if (depth > 0) score = this.expand(first, depth, ply, alpha, beta, pliesLeft);
    else {
      for (let index = first, end = moves.top; index < end && score < beta; index++)
        score = Math.max(
          score,
          this.after(index, jumpers ? depth : -1, 0, ply, Math.max(alpha, score), beta),
        );
    }
    moves.top = first;
    return score;
  }

  private expand(
    first: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    left: number,
  ): number {
    const { line, moves } = this;
    const { table } = this.means;
    const salt = saltAt(ply, left);
    const hash = line.hash(HASH + salt);
    const lock = line.hash(LOCK + salt);
    const entry = table.find(hash, lock);
    const isScout = beta === alpha + 1;
    if (entry !== MISSING && isScout && table.settles(entry, depth, ply, alpha, beta))
      return table.scoreIn(entry, ply);
    const known = entry === MISSING ? 0 : table.moveIn(entry);

    // What is far ahead in a much shallower search is taken to stay ahead.
    if (isScout && depth >= 3 && Math.abs(beta) < DECIDED / 2) {
      const margin = 30 + 10 * depth;
      const score = this.expand(first, ((2 * depth) / 5) | 0, ply, alpha + margin, beta + margin, left);
      if (score >= beta + margin) return score > DECIDED ? score : score - margin;
    }

    const end = moves.top;
    const isQuiet = moves.taken[first] === 0;
    let best = -WIN;
    let bestIndex = first;
    for (let index = first; index < end && best < beta; index++) {
      this.bringForward(index, end, known, ply);
      const floor = Math.max(alpha, best);
      const rank = index - first;
      let less = 0;
      if (isQuiet && depth >= 2 && rank >= (isScout ? 1 : 3))
        less = isScout && rank >= 4 && depth >= 3 ? 2 : 1;
      let score = this.after(index, depth - 1, less, ply, floor, rank === 0 ? beta : floor + 1);
      if (rank > 0 && score > floor && score < beta)
        score = this.after(index, depth - 1, 0, ply, floor, beta);
      if (score <= best) continue;
      best = score;
      bestIndex = index;
    }
    if (this.stopped) return 0;
    if (best >= beta && isQuiet) this.learn(first, bestIndex, depth, ply);
    table.keep(
      hash,
      lock,
      depth,
      ply,
      alpha,
      beta,
      best,
      best > alpha ? (moves.moves[bestIndex] ?? 0) : known,
    );
    return best;
  }

  /** Pushes the moves at the line's end, and gives the place of the one that is expected there, or −1. */
  pushExpected(ply: number): number {
    const { line, moves } = this;
    const { table } = this.means;
    const [own = 0, foes = 0, kings = 0] = line.frames.subarray(line.here);
    const pliesLeft = kings ? line.pliesToDraw() : MAX_PLY;
    if (pliesLeft <= 0 || line.repeats()) return -1;
    const first = moves.top;
    moves.pushLegal(own, foes, kings);
    if (moves.top === first + 1) return first;
    const salt = saltAt(ply, pliesLeft);
    const entry = table.find(line.hash(HASH + salt), line.hash(LOCK + salt));
    return entry === MISSING ? -1 : moves.moves.subarray(0, moves.top).indexOf(table.moveIn(entry), first);
  }

  /** Whether the side that has just moved could capture, were it to move again. */
  isThreatened(): boolean {
    const { frames, here } = this.line;
    const view = here + OTHER_VIEW;
    return (
      this.moves.jumpers(frames[view + OWN] ?? 0, frames[view + FOES] ?? 0, frames[view + KINGS] ?? 0) !== 0
    );
  }

  private staticScore(ply: number): number {
    const { frames, here, kingPlies, rules } = this.line;
    const ambition = this.means.ambition * countBits((frames[here + OWN] ?? 0) | (frames[here + FOES] ?? 0));
    const score = this.evaluator.score() + (ply & 1 ? 0 - ambition : ambition);
    // A lead fades while only kings move, so that whoever has it gets on with the game.
    return score - (((score * kingPlies) / (2 * rules.kingPlies)) | 0);
  }

  /** Swaps the most promising of the moves from `index` on into that place. */
  private bringForward(index: number, end: number, known: number, ply: number): void {
    const { moves, taken } = this.moves;
    const side = (ply & 1) * 2 * CROWNING;
    let next = index;
    let highest = -2 * HISTORY_LIMIT;
    for (let other = index; other < end; other++) {
      const move = moves[other] ?? 0;
      if (move === known) {
        next = other;
        break;
      }
      const victims = taken[other] ?? 0;
      const merit = victims
        ? countBits(victims)
        : (this.history[side + move] ?? 0) + (move === this.killers[ply] ? HISTORY_LIMIT : 0);
      if (merit <= highest) continue;
      highest = merit;
      next = other;
    }
    this.moves.swap(index, next);
  }

  private learn(first: number, best: number, depth: number, ply: number): void {
    const { history } = this;
    const { moves } = this.moves;
    const side = (ply & 1) * 2 * CROWNING;
    this.killers[ply] = moves[best] ?? 0;
    for (let index = first; index <= best; index++) {
      const key = side + (moves[index] ?? 0);
      const goal = index === best ? HISTORY_LIMIT : -HISTORY_LIMIT;
      history[key] = (history[key] ?? 0) + (((goal - (history[key] ?? 0)) * Math.min(depth, 8)) >> 6);
    }
  }
}
