import { computed, signal, type Signal } from '@preact/signals';
import { turnOf, type GameDefinition, type Position } from '../../../engine/turns/contract.js';
import { SetupError } from '../../../engine/turns/setup-error.js';
import type { Arrangement, PositionEditor, Right } from '../../../scenes/squares/editor.js';
import { samePiece, type Piece, type Square } from '../../../scenes/squares/squares.js';

/** A whole PGN's tags fit, with the FEN among them. */
export const LONGEST_TEXT = 2000;

export type Tool = Piece | 'hand' | 'eraser';

/** A legal position, as the options of a game that begins there. */
export interface Start {
  readonly options: object;
  readonly state: Position;
  readonly isOver: boolean;
}

function attempt<Value>(work: () => Value): Value | SetupError {
  try {
    return work();
  } catch (error) {
    if (error instanceof SetupError) return error;
    throw error;
  }
}

/** A position in the editor. It can always be written as a FEN, but need not be legal. */
export class Draft {
  readonly tool = signal<Tool>('hand');
  readonly picked = signal<Square | null>(null);
  /** The game's own, with no start. */
  readonly options: Signal<object>;
  readonly arrangement: Signal<Arrangement>;
  /** What stands in the FEN field since it was typed in, and why it could not be read. */
  readonly typed = signal<{ readonly text: string; readonly fault: SetupError | null } | null>(null);
  readonly fen = computed(() => this.editor.write(this.arrangement.value, this.options.value));
  readonly start = computed(() => this.typed.value?.fault ?? attempt(() => this.check()));

  constructor(
    private readonly game: GameDefinition,
    readonly editor: PositionEditor,
    options: object,
    position: Position,
    /** Hears why a change was not made. */
    private readonly onRefusal: (fault: SetupError) => void,
  ) {
    this.options = signal(game.parseOptions({ ...options, start: undefined }));
    this.arrangement = signal(editor.arrangementOf(position));
  }

  /** The board follows the text for as long as that can be read. */
  type(text: string): void {
    const read = attempt(() => {
      if (text.length > LONGEST_TEXT)
        throw new SetupError('long', 'The text is too long.', { most: LONGEST_TEXT });
      return this.editor.read(text, this.options.value);
    });
    if (!(read instanceof SetupError)) this.put(read, []);
    this.typed.value = { text, fault: read instanceof SetupError ? read : null };
  }

  setOptions(options: object): void {
    const { typed, fen } = this;
    const isUsual = fen.value === this.editor.write(this.usual(), this.options.value);
    this.options.value = options;
    // Numbered squares mean something else under other rules.
    if (typed.value) this.type(typed.value.text);
    else if (isUsual) this.reset();
  }

  /** Gives whether the change was made. Rights that it makes possible are granted. */
  change(changes: Partial<Arrangement>): boolean {
    const { editor } = this;
    const [before, options] = [this.arrangement.value, this.options.value];
    const next = attempt(() => editor.read(editor.write({ ...before, ...changes }, options), options));
    if (next instanceof SetupError) {
      this.onRefusal(next);
      return false;
    }
    const old = editor.rightsIn(before).map(({ id }) => id);
    const fresh = editor.rightsIn(next).filter(({ id, isExclusive }) => !isExclusive && !old.includes(id));
    this.put(next, fresh);
    return true;
  }

  clear(): void {
    this.change({ placement: new Map(), counters: [] });
  }

  reset(): void {
    this.put(this.usual(), []);
  }

  toggle({ id, group, isExclusive }: Right): void {
    const arrangement = this.arrangement.value;
    const rivals = this.editor.rightsIn(arrangement).filter((right) => isExclusive && right.group === group);
    const others = arrangement.rights.filter(
      (held) => held !== id && !rivals.some((rival) => rival.id === held),
    );
    this.change({ rights: arrangement.rights.includes(id) ? others : [...others, id] });
  }

  /** Uses the tool on a square. A piece that is put on its like takes that away. */
  touch(square: Square): boolean {
    const [tool, picked] = [this.tool.value, this.picked.value];
    const there = this.arrangement.value.placement.get(square);
    if (tool !== 'hand')
      return this.place(square, tool === 'eraser' || samePiece(tool, there) ? undefined : tool);
    if (picked && picked !== square) return this.carry(picked, square);
    this.picked.value = there && !picked ? square : null;
    return false;
  }

  place(square: Square, piece: Piece | undefined): boolean {
    const placement = new Map(this.arrangement.value.placement);
    if (piece) placement.set(square, piece);
    else placement.delete(square);
    return this.change({ placement });
  }

  carry(from: Square, to: Square | null): boolean {
    const placement = new Map(this.arrangement.value.placement);
    const piece = placement.get(from);
    placement.delete(from);
    if (piece && to) placement.set(to, piece);
    return this.change({ placement });
  }

  private usual(): Arrangement {
    return this.editor.arrangementOf(this.game.createGame(this.options.value, 0));
  }

  private put(arrangement: Arrangement, granted: readonly Right[]): void {
    const rights = this.editor
      .rightsIn(arrangement)
      .map(({ id }) => id)
      .filter((id) => arrangement.rights.includes(id) || granted.some((right) => right.id === id));
    this.arrangement.value = { ...arrangement, rights };
    this.picked.value = this.typed.value = null;
  }

  private check(): Start {
    const { game, editor } = this;
    const [plain, fen] = [this.options.value, this.fen.value];
    editor.check?.(this.arrangement.value);
    const options =
      fen === editor.write(this.usual(), plain) ? plain : game.parseOptions({ ...plain, start: { fen } });
    const state = game.createGame(options, 0);
    return { options, state, isOver: turnOf(state) === null };
  }
}
