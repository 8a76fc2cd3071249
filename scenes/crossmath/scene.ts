import { at } from '../../engine/core/lists.js';
import {
  emptySquares,
  lineState,
  type Cells,
  type Grid,
  type Line,
} from '../../engine/puzzles/crossmath/grid.js';
import { hintFor, withHint } from '../../engine/puzzles/crossmath/hint.js';
import { withTile, wrongLines, type Tiles } from '../../engine/puzzles/crossmath/rules.js';
import type { PuzzleFrame } from '../puzzles/puzzle-scene.js';
import { contains, rectAround, type Point } from '../stage/geometry.js';
import type { Control } from '../stage/services.js';
import type { Drag, Means, Target } from '../stage/targets.js';
import { numbersOf } from './bank.js';
import { squareCentre, type Marks } from './painting.js';
import { checkNote, hintText, placeOf, squareLabel } from './speech.js';
import { TileSheet } from './tile-sheet.js';

type Thing = { readonly square: number } | { readonly tile: number };

const ERASERS = ['Backspace', 'Delete', 'Digit0', 'Numpad0'];

const pileId = (tile: number): string => `tile-${tile}`;
const squareOf = (thing: Thing | null): number | null => (thing && 'square' in thing ? thing.square : null);

export class CrossmathScene extends TileSheet {
  /** A square waiting for its tile, or a tile waiting for its square. */
  private chosen: Thing | null = null;
  private cursor: number | null = null;
  private hovered: number | null = null;
  /** Where the cursor goes back to from the tray. */
  private lastSquare: number | undefined;
  private dragging = false;
  private lit: readonly Line[] = [];
  private wrong: readonly Line[] = [];
  private flagged: number | null = null;

  targets(): Target[] {
    const { t } = this.services;
    const { puzzle: grid, work } = this.frame;
    const { layout } = this.display;
    // A finger gets the gaps too. The cursor's ring keeps clear of the signs in them.
    const side = this.screen.touch && !this.services.cursorShows() ? layout.pitch : layout.square;
    const squares = grid.givens.map((given, square): Target => ({
      id: this.squareId(square),
      rect: rectAround(squareCentre(layout, grid, square), side),
      label: squareLabel(t, grid, work, square),
      enabled: this.isOpen && given === null,
      selected: square === squareOf(this.chosen),
      gesture: work.cells[square] === null ? undefined : 'drag',
    }));
    const piles = numbersOf(grid).map((tile): Target => {
      const count = this.pile(tile).length;
      return {
        id: pileId(tile),
        rect: this.pilePlace(tile),
        label: t('pile', { tile, left: count }),
        enabled: this.isOpen && count > 0,
        selected: tile === this.picked(),
        gesture: 'drag',
      };
    });
    return [...squares, ...piles];
  }

  protected hint(): void {
    const { puzzle: grid, work } = this.frame;
    const hint = hintFor(grid, work.cells);
    if (!hint) return;
    const isRepeat = hint.kind === 'misplaced' && hint.square === this.flagged;
    if (!isRepeat) this.desk.charge('hints');
    this.chosen = null;
    if (hint.kind === 'lay') {
      this.services.announce(
        this.services.t('square.hinted', { tile: hint.tile, ...placeOf(grid, hint.square) }),
      );
      this.desk.write(withHint(work, hint));
      this.lit = hint.lines;
    } else {
      this.flagged = hint.square;
      this.shake(hint.square);
    }
    this.refresh();
    this.moveCursor(this.squareId(hint.square));
    this.services.sound('puzzles.hint');
    if (this.isOpen) this.desk.say({ text: hintText(this.services, grid, work.cells, hint), tone: 'hint' });
  }

  protected override useTool(): void {
    this.check();
  }

  override onActivate(target: Target, means: Means): void {
    const thing = this.thingOf(target);
    if ('square' in thing) this.activateSquare(thing.square, means);
    else this.activatePile(thing.tile, means);
  }

  override onRefuse(target: Target): void {
    const thing = this.thingOf(target);
    if (!this.isOpen) return;
    if ('square' in thing) this.refuse('refused.given');
    else this.refuse('refused.noneLeft', thing);
  }

  override onBackdrop(): void {
    this.choose(null);
  }

  override onPoint(target: Target | null, means: Means): void {
    const square = squareOf(target && this.thingOf(target));
    if (means === 'cursor') {
      // On a touch screen, the squares' targets narrow once keys take over.
      if (square !== this.cursor) this.changed();
      this.cursor = square;
      this.lastSquare = square ?? this.lastSquare;
      if (square !== null && square !== (squareOf(this.chosen) ?? square)) this.choose(null);
    }
    this.hovered = means === 'cursor' ? null : square;
    this.repaint();
  }

  override onDrag({ phase, target, point, means }: Drag): void {
    const from = this.thingOf(target);
    // A finger would hide the tile, so it rides above it, and lands where it is seen.
    const held = { x: point.x, y: point.y - (means === 'touch' ? this.display.layout.square * 0.6 : 0) };
    const over = this.blankAt(held) ?? this.blankAt(point);
    this.dragging = phase === 'start' || phase === 'move';
    if (phase === 'start') this.services.sound('crossmath.lift');
    if (this.dragging) {
      if (phase === 'start' || over !== squareOf(this.chosen))
        this.choose(over === null ? null : { square: over });
      this.carry(from, held);
      return;
    }
    this.letGo();
    if (phase === 'drop') this.drop(from, over);
    this.choose(null);
  }

  override onControl({ phase, action, code, ctrl }: Control): boolean {
    if (phase === 'release' || ctrl || !this.isOpen || this.dragging) return false;
    const square = squareOf(this.chosen) ?? squareOf(this.underCursor && this.thingOf(this.underCursor));
    const digit = Number(/^(?:Digit|Numpad)([1-9])$/.exec(code ?? '')?.[1]);
    // With Num Lock off, the number pad is arrows.
    if (digit && action === null) {
      if (phase === 'press') this.type(digit, square);
    } else if (ERASERS.includes(code ?? '') && square !== null && this.frame.puzzle.givens[square] === null) {
      // Anywhere else Backspace is Back, as some remotes have no other.
      this.lay(square, null);
    } else if (action === 'back' && this.chosen) {
      if (square !== null) this.moveCursor(this.squareId(square));
      this.choose(null);
    } else return false;
    return true;
  }

  protected advance(previous: PuzzleFrame<Grid, Tiles>): void {
    const { puzzle: grid, work } = this.frame;
    if (work === previous.work) return;
    this.chosen = null;
    this.lit = [];
    this.wrong = this.wrong.filter(
      (line) => lineState(line, work.cells) === 'wrong' && !this.differs(line, previous.work.cells),
    );
    if (this.flagged !== null && work.cells[this.flagged] !== previous.work.cells[this.flagged])
      this.flagged = null;
    this.refresh();
    if (!this.isOpen) this.celebrate();
    else if (
      grid.lines.some(
        (line) => lineState(line, work.cells) === 'right' && this.differs(line, previous.work.cells),
      )
    ) {
      this.services.sound('crossmath.line');
    }
  }

  protected marks(): Marks {
    const { puzzle: grid, work } = this.frame;
    const chosen = squareOf(this.chosen);
    return {
      focus: this.isOpen ? (chosen ?? this.hovered ?? this.cursor) : null,
      chosen,
      inviting: this.dragging || this.picked() !== null,
      lit: this.lit,
      wrong: work.cells.includes(null) ? this.wrong : wrongLines(grid, work.cells),
      flagged: this.flagged,
    };
  }

  protected picked(): number | null {
    return this.chosen && 'tile' in this.chosen ? this.chosen.tile : null;
  }

  private get isOpen(): boolean {
    return this.frame.phase === 'open';
  }

  private differs({ squares }: Line, before: Cells): boolean {
    return squares.some((square) => before[square] !== this.frame.work.cells[square]);
  }

  private squareId(square: number): string {
    const { row, column } = placeOf(this.frame.puzzle, square);
    return `${column - 1},${row - 1}`;
  }

  private thingOf({ id }: Target): Thing {
    const [column = 0, row] = id.match(/\d/g)?.map(Number) ?? [];
    return row === undefined ? { tile: column } : { square: row * this.frame.puzzle.size + column };
  }

  private blankAt(point: Point): number | null {
    const { puzzle: grid } = this.frame;
    const { layout } = this.display;
    const isUnder = (square: number) =>
      contains(rectAround(squareCentre(layout, grid, square), layout.pitch), point);
    return emptySquares(grid.givens).find(isUnder) ?? null;
  }

  private choose(thing: Thing | null): void {
    this.chosen = thing;
    this.refresh();
  }

  private activateSquare(square: number, means: Means): void {
    const picked = this.picked();
    this.moveCursor(this.squareId(square));
    if (picked !== null) return this.lay(square, picked);
    if (this.frame.work.cells[square] !== null) return this.lay(square, null);
    this.choose(square === squareOf(this.chosen) ? null : { square });
    this.services.sound('crossmath.lift');
    const inTray = numbersOf(this.frame.puzzle).filter((tile) => this.pile(tile).length > 0);
    // The middle pile is never more than a few presses from any other.
    if (means === 'cursor' && this.chosen) this.moveCursor(pileId(at(inTray, Math.floor(inTray.length / 2))));
  }

  private activatePile(tile: number, means: Means): void {
    const square = squareOf(this.chosen);
    if (square === null) {
      this.choose(tile === this.picked() ? null : { tile });
      this.services.sound('crossmath.lift');
    } else this.lay(square, tile);
    const next =
      square ?? (this.chosen ? (this.lastSquare ?? emptySquares(this.frame.work.cells)[0]) : undefined);
    if (means === 'cursor' && next !== undefined) this.moveCursor(this.squareId(next));
  }

  private type(tile: number, square: number | null): void {
    const { puzzle: grid, work } = this.frame;
    if (square !== null && grid.givens[square] !== null) return this.refuse('refused.given');
    if (square !== null && work.cells[square] === tile) return;
    if (this.pile(tile).length === 0) return this.refuse('refused.noneLeft', { tile });
    if (square === null) return this.activatePile(tile, 'cursor');
    this.lay(square, tile);
    this.moveCursor(this.squareId(square));
  }

  /** A tile dragged onto another from the grid changes places with it. */
  private drop(from: Thing, onto: number | null): void {
    const { work } = this.frame;
    if ('tile' in from) {
      // A hint by key may have taken the last one from under the pointer.
      if (onto !== null && this.pile(from.tile).length > 0) this.lay(onto, from.tile);
    } else if (onto === null) this.lay(from.square, null);
    else if (onto !== from.square) {
      this.lay(onto, at(work.cells, from.square), withTile(work, from.square, at(work.cells, onto)));
    }
  }

  private lay(square: number, tile: number | null, onto = this.frame.work): void {
    if (!this.isOpen) return;
    const { t } = this.services;
    const { puzzle: grid, work } = this.frame;
    const old = at(work.cells, square);
    if (old === tile) return this.choose(null);
    const place = placeOf(grid, square);
    this.services.announce(
      tile === null ? t('returned', { tile: old ?? '' }) : t('square.laid', { tile, ...place }),
    );
    this.services.sound(tile === null ? 'crossmath.return' : 'crossmath.lay');
    this.desk.write(withTile(onto, square, tile));
    if (this.isOpen && !this.frame.work.cells.includes(null)) this.check();
  }

  private check(): void {
    const { puzzle: grid, work } = this.frame;
    this.wrong = wrongLines(grid, work.cells);
    this.lit = [];
    this.repaint();
    this.services.sound(this.wrong.length > 0 ? 'puzzles.wrong' : 'crossmath.line');
    this.desk.say(checkNote(this.services.t, grid, work.cells));
  }

  private refuse(key: string, values?: { tile: number }): void {
    this.services.sound('puzzles.wrong');
    this.desk.say({ text: this.services.t(key, values), tone: 'plain' });
  }
}
