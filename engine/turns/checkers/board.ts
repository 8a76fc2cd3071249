import { at, range } from '../../core/lists.js';
import { seededRandom } from '../../core/random.js';
import {
  BLACK,
  CELL_COUNT,
  CROWNS,
  EMPTY,
  KING,
  PIECE_LETTERS,
  PLAYING_CELLS,
  squareOf,
  STEPS,
  WALL,
  WHITE,
} from './cells.js';
import type { RuleSet } from './rule-sets.js';
import { MEN_PER_SIDE } from './squares.js';

// A move is a record of bytes in one stack, and is named by its offset there.
const TAKEN = 0;
const PIECE_BEFORE = 1;
const PIECE_AFTER = 2;
const FROM = 3;
const TO = 4;
/** For each jump in turn: where it lands, the victim's cell, and the victim. */
const JUMPS = 5;
const JUMP_SIZE = 3;
export const MOVE_SIZE = JUMPS + JUMP_SIZE * MEN_PER_SIDE;

const BOTH_SIDES = WHITE | BLACK;

const keyRandom = seededRandom(0x5eed);
const newKeys = () => Int32Array.from({ length: CELL_COUNT * 8 }, () => keyRandom() * 2 ** 32);
const HASH_KEYS = newKeys();
const LOCK_KEYS = newKeys();

/**
 * The move generator for the rules of all three games, and the levels up to hard. It allocates nothing as it runs:
 * `generate` pushes moves on a stack, `make` and `unmake` change the board in place, and the caller pops the
 * moves by setting `top` back.
 */
export class Board {
  readonly cells = new Uint8Array(CELL_COUNT).fill(WALL);
  /** WHITE or BLACK, to move. */
  side = WHITE;
  /** Two independent Zobrist hashes of the position. */
  hash = 0;
  lock = 0;
  top = 0;
  private stack = new Uint8Array(MOVE_SIZE * 16);
  /** The capture being traced, as a record. */
  private readonly trace = new Uint8Array(MOVE_SIZE);
  private firstMove = 0;
  private bestWeight = 0;

  constructor(
    readonly rules: RuleSet,
    diagram: string,
  ) {
    PLAYING_CELLS.forEach((cell, index) => {
      const piece = PIECE_LETTERS.indexOf(diagram.charAt(index));
      this.cells[cell] = piece;
      if (piece !== EMPTY) this.toggle(cell, piece);
    });
    if (diagram.endsWith('1')) this.passTurn();
  }

  /** Pushes every legal move, from the old `top` to the new in steps of MOVE_SIZE. */
  generate(): void {
    if (!this.generateCaptures()) this.generateSteps();
  }

  /** Whether there were any. */
  generateCaptures(): boolean {
    const { cells, side, trace } = this;
    this.firstMove = this.top;
    this.bestWeight = 0;
    for (let index = 0; index < 32; index++) {
      const from = PLAYING_CELLS[index] ?? 0;
      const piece = cells[from] ?? WALL;
      if (!(piece & side)) continue;
      // Most men touch no enemy, and that is much the quickest thing to find out.
      const around =
        (cells[from - 5] ?? 0) | (cells[from - 4] ?? 0) | (cells[from + 4] ?? 0) | (cells[from + 5] ?? 0);
      if (piece === side && !(around & (side ^ BOTH_SIDES))) continue;
      trace[FROM] = from;
      trace[PIECE_BEFORE] = piece;
      // The origin is free during the move.
      cells[from] = EMPTY;
      this.jump(from, piece, 0);
      cells[from] = piece;
    }
    return this.top > this.firstMove;
  }

  generateSteps(): void {
    const { cells, side } = this;
    const forward = side === WHITE ? 0 : 2;
    for (let index = 0; index < 32; index++) {
      const from = PLAYING_CELLS[index] ?? 0;
      const piece = cells[from] ?? WALL;
      if (!(piece & side)) continue;
      const isKing = (piece & KING) !== 0;
      const flies = isKing && this.rules.kingsFly;
      for (let way = isKing ? 0 : forward, end = isKing ? 4 : forward + 2; way < end; way++) {
        const step = STEPS[way] ?? 0;
        for (let to = from + step; cells[to] === EMPTY; to += step) {
          this.pushStep(from, to, piece);
          if (!flies) break;
        }
      }
    }
  }

  /** Whether `generateSteps` would find any, for far less than it costs. */
  canStep(): boolean {
    const { cells, side } = this;
    const ahead = side === WHITE ? -1 : 1;
    for (let index = 0; index < 32; index++) {
      const from = PLAYING_CELLS[index] ?? 0;
      const piece = cells[from] ?? WALL;
      if (!(piece & side)) continue;
      if (cells[from + 4 * ahead] === EMPTY || cells[from + 5 * ahead] === EMPTY) return true;
      if (piece & KING && (cells[from - 4 * ahead] === EMPTY || cells[from - 5 * ahead] === EMPTY))
        return true;
    }
    return false;
  }

  make(move: number): void {
    const { cells, stack } = this;
    cells[this.from(move)] = EMPTY;
    cells[this.to(move)] = stack[move + PIECE_AFTER] ?? 0;
    for (let jump = move + JUMPS, left = this.taken(move); left > 0; left--, jump += JUMP_SIZE) {
      cells[stack[jump + 1] ?? 0] = EMPTY;
    }
    this.rehash(move);
  }

  unmake(move: number): void {
    const { cells, stack } = this;
    cells[this.to(move)] = EMPTY;
    cells[this.from(move)] = stack[move + PIECE_BEFORE] ?? 0;
    for (let jump = move + JUMPS, left = this.taken(move); left > 0; left--, jump += JUMP_SIZE) {
      cells[stack[jump + 1] ?? 0] = stack[jump + 2] ?? 0;
    }
    this.rehash(move);
  }

  from(move: number): number {
    return this.stack[move + FROM] ?? 0;
  }

  to(move: number): number {
    return this.stack[move + TO] ?? 0;
  }

  taken(move: number): number {
    return this.stack[move + TAKEN] ?? 0;
  }

  crowns(move: number): boolean {
    return this.stack[move + PIECE_BEFORE] !== this.stack[move + PIECE_AFTER];
  }

  /** A quiet king move: the only kind after which a position can come again. */
  isReversible(move: number): boolean {
    return this.taken(move) === 0 && ((this.stack[move + PIECE_BEFORE] ?? 0) & KING) !== 0;
  }

  /** Generates the legal moves and lists them, for callers that are not in a hurry. */
  listMoves(): number[] {
    const first = this.top;
    this.generate();
    return range((this.top - first) / MOVE_SIZE).map((index) => first + index * MOVE_SIZE);
  }

  /** In the squares of the wire. */
  pathOf(move: number): number[] {
    const landings = range(this.taken(move)).map((jump) => at(this.stack, move + JUMPS + jump * JUMP_SIZE));
    return [this.from(move), ...(landings.length ? landings : [this.to(move)])].map(squareOf);
  }

  /** Follows every capture from `cell`, with `taken` jumps already traced. False if there is none. */
  private jump(cell: number, piece: number, taken: number): boolean {
    const { cells, side, trace, rules } = this;
    const isKing = (piece & KING) !== 0;
    const flies = isKing && rules.kingsFly;
    const allWays = isKing || rules.menJumpBackwards;
    const forward = side === WHITE ? 0 : 2;
    const slot = JUMPS + taken * JUMP_SIZE;
    let found = false;
    for (let way = allWays ? 0 : forward, end = allWays ? 4 : forward + 2; way < end; way++) {
      const step = STEPS[way] ?? 0;
      let over = cell + step;
      if (flies) while (cells[over] === EMPTY) over += step;
      const victim = cells[over] ?? WALL;
      if (!(victim & (side ^ BOTH_SIDES)) || cells[over + step] !== EMPTY) continue;
      found = true;
      trace[slot + 1] = over;
      trace[slot + 2] = victim;
      // Until the move ends a victim stands in the way, and cannot be jumped again.
      cells[over] = WALL;
      if (flies) this.alight(over + step, step, piece, taken + 1);
      else this.land(over + step, piece, taken + 1);
      cells[over] = victim;
    }
    return found;
  }

  private land(cell: number, piece: number, taken: number): void {
    this.trace[JUMPS + (taken - 1) * JUMP_SIZE] = cell;
    const landed = CROWNS[cell] === piece ? piece | KING : piece;
    const mayGoOn = landed === piece || this.rules.crownsInPassing;
    if (!mayGoOn || !this.jump(cell, landed, taken)) this.pushCapture(cell, landed, taken);
  }

  /** A flying king may stop on any free square beyond its victim, unless it can go on from some of them. */
  private alight(nearest: number, step: number, king: number, taken: number): void {
    const { cells, trace } = this;
    const slot = JUMPS + (taken - 1) * JUMP_SIZE;
    let goesOn = false;
    for (let cell = nearest; cells[cell] === EMPTY; cell += step) {
      trace[slot] = cell;
      if (this.jump(cell, king, taken)) goesOn = true;
    }
    if (goesOn) return;
    for (let cell = nearest; cells[cell] === EMPTY; cell += step) {
      trace[slot] = cell;
      this.pushCapture(cell, king, taken);
    }
  }

  private pushCapture(to: number, piece: number, taken: number): void {
    const { trace } = this;
    if (this.rules.majority) {
      // One piece more outweighs any number of kings.
      let weight = taken * (MEN_PER_SIDE + 1);
      for (let jump = 0; jump < taken; jump++)
        if ((trace[JUMPS + jump * JUMP_SIZE + 2] ?? 0) & KING) weight++;
      if (weight < this.bestWeight) return;
      if (weight > this.bestWeight) this.top = this.firstMove;
      this.bestWeight = weight;
    }
    trace[TAKEN] = taken;
    trace[TO] = to;
    trace[PIECE_AFTER] = piece;
    const move = this.push();
    const { stack } = this;
    for (let byte = 0; byte < JUMPS + taken * JUMP_SIZE; byte++) stack[move + byte] = trace[byte] ?? 0;
  }

  private pushStep(from: number, to: number, piece: number): void {
    const move = this.push();
    const { stack } = this;
    stack[move + TAKEN] = 0;
    stack[move + FROM] = from;
    stack[move + TO] = to;
    stack[move + PIECE_BEFORE] = piece;
    stack[move + PIECE_AFTER] = CROWNS[to] === piece ? piece | KING : piece;
  }

  // A king in a lattice of men has hundreds of paths, so the stack grows instead of having a limit.
  private push(): number {
    if (this.top === this.stack.length) {
      const larger = new Uint8Array(this.stack.length * 2);
      larger.set(this.stack);
      this.stack = larger;
    }
    this.top += MOVE_SIZE;
    return this.top - MOVE_SIZE;
  }

  /** Its own inverse, so it serves `make` and `unmake` alike. */
  private rehash(move: number): void {
    const { stack } = this;
    this.toggle(this.from(move), stack[move + PIECE_BEFORE] ?? 0);
    this.toggle(this.to(move), stack[move + PIECE_AFTER] ?? 0);
    for (let jump = move + JUMPS, left = this.taken(move); left > 0; left--, jump += JUMP_SIZE) {
      this.toggle(stack[jump + 1] ?? 0, stack[jump + 2] ?? 0);
    }
    this.passTurn();
  }

  private passTurn(): void {
    this.side ^= BOTH_SIDES;
    // Cell 0 is a wall, so its keys are free to stand for the turn.
    this.toggle(0, 0);
  }

  private toggle(cell: number, piece: number): void {
    this.hash ^= HASH_KEYS[cell * 8 + piece] ?? 0;
    this.lock ^= LOCK_KEYS[cell * 8 + piece] ?? 0;
  }
}
