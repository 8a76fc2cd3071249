import { StageScene } from '../stage/stage-scene.js';

/** All that a puzzle's sheet is told. */
export interface PuzzleFrame<Puzzle = unknown, Work = unknown> {
  readonly puzzle: Puzzle;
  readonly level: string;
  readonly work: Work;
  /**
   * `answered` is solved with the proof still to come. `done` takes no more input. `reading` is done too,
   * and the work is another member's.
   */
  readonly phase: 'open' | 'answered' | 'done' | 'reading';
}

/** The page's line of advice. It is read out, and stays until the work changes or another replaces it. */
export interface Note {
  readonly text: string;
  readonly tone: 'plain' | 'hint' | 'good' | 'bad';
}

/** The page around the sheet, which keeps the work, its history, the clock and the counts. */
export interface Desk<Work = unknown> {
  /**
   * A step that Undo can take back. The page shows the new frame at once, and records it if it solves.
   * It also plays `puzzles.found` and `puzzles.solved`; `puzzles.hint` and `puzzles.wrong` are the sheet's to play.
   */
  write(work: Work): void;
  /** Counts a hint or a wrong answer, for good. Call it before writing what the hint gave. */
  charge(cost: 'hints' | 'tries'): void;
  /** Call it after `write`, which clears the note. */
  say(note: Note | null): void;
}

/** The sheet of one puzzle: it is shown frames, and writes work. Each puzzle gets a new scene. */
export abstract class PuzzleScene<Puzzle = unknown, Work = unknown> extends StageScene {
  private seated: { frame: PuzzleFrame<Puzzle, Work>; desk: Desk<Work> } | undefined;

  /** Called by the page before the scene is staged, and again on every change. */
  show(frame: PuzzleFrame<Puzzle, Work>, desk: Desk<Work>): void {
    const previous = this.seated?.frame;
    this.seated = { frame, desk };
    if (!previous || !this.isOnStage) return;
    this.advance(previous);
    this.changed();
  }

  /** For the page, whose buttons can be pressed before the sheet is up. */
  askHint(): void {
    if (this.isOnStage) this.hint();
  }

  /** For the page. */
  askTool(id: string): void {
    if (this.isOnStage) this.useTool?.(id);
  }

  /** The page's Hint button, while the phase is `open` or `answered`. */
  protected abstract hint(): void;

  /** One of the look's `tools` was pressed. */
  protected useTool?(id: string): void;

  /** Brings the display from `previous` to `this.frame`: after a write, an Undo or a Restart. */
  protected abstract advance(previous: PuzzleFrame<Puzzle, Work>): void;

  protected get frame(): PuzzleFrame<Puzzle, Work> {
    return this.seat.frame;
  }

  protected get desk(): Desk<Work> {
    return this.seat.desk;
  }

  private get seat() {
    if (!this.seated) throw new Error('A sheet must be shown a frame before it is staged.');
    return this.seated;
  }
}
