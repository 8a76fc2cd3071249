import type { Side } from '../../engine/turns/two-seats.js';
import type { Control, StageServices } from '../stage/services.js';
import { StageScene } from '../stage/stage-scene.js';
import type { Drag, Target } from '../stage/targets.js';
import { Display } from './display.js';
import type { PositionEditor } from './editor.js';
import { fitGrid, rectOf } from './grid.js';
import { marked } from './move-entry.js';
import { PiecePictures } from './piece-pictures.js';
import { SQUARES, type Placement, type Square } from './squares.js';
import { themeOf } from './themes.js';

export interface EditorFrame {
  readonly placement: Placement;
  /** The square of a piece that waits to be put down. */
  readonly picked: Square | null;
  readonly near: Side;
  readonly preferences: Readonly<Record<string, string>>;
}

export interface EditorActions {
  touch(square: Square): void;
  /** To `null`, it has been dragged off the board. */
  carry(from: Square, to: Square | null): void;
}

const LIFTED = 1.3;

/** The 8×8 board with no rules: it reports touches and drags, and shows whatever comes of them. */
export class EditorScene extends StageScene {
  private readonly pictures: PiecePictures;
  private display: Display | undefined;

  constructor(
    services: StageServices,
    private readonly editor: PositionEditor,
    private readonly actions: EditorActions,
    private frame: EditorFrame,
  ) {
    super(services);
    this.pictures = new PiecePictures(editor.art);
  }

  override prepare(): Promise<unknown> {
    return this.pictures.load();
  }

  show(frame: EditorFrame): void {
    this.frame = frame;
    if (this.isOnStage) this.present();
  }

  override targets(): readonly Target[] {
    const { display, frame } = this;
    const { t } = this.services;
    if (!display) return [];
    return SQUARES.map((square): Target => {
      const piece = frame.placement.get(square);
      const what = piece ? this.editor.pieceName(piece, t) : t('squares:empty');
      return {
        id: square,
        rect: rectOf(display.grid, square, display.near),
        label: t('squares:square', { square, what }),
        enabled: true,
        ...(piece && { gesture: 'drag', selected: square === frame.picked }),
      };
    });
  }

  override onActivate({ id }: Target): void {
    this.actions.touch(id);
  }

  override onControl({ action, phase }: Control): boolean {
    const { picked } = this.frame;
    if (action !== 'back' || phase !== 'press' || !picked) return false;
    this.actions.touch(picked);
    return true;
  }

  override onDrag({ phase, target, point, over }: Drag): void {
    if (phase === 'start' || phase === 'move') {
      this.display?.lift(target.id, point, LIFTED);
      return this.redraw();
    }
    this.display?.letGo();
    if (phase === 'drop' && over?.id === target.id) this.actions.touch(target.id);
    else if (phase === 'drop') this.actions.carry(target.id, over?.id ?? null);
    this.present();
  }

  protected override layout(): void {
    const easel = this.lendTools();
    const grid = fitGrid(this.screen, this.screen.pixelRatio);
    this.display = new Display(easel, grid, themeOf(this.frame), this.pictures.of, this.frame.near);
    this.present();
  }

  private present(): void {
    const { display, frame } = this;
    if (!display) return;
    const marks = marked(frame.picked ? [frame.picked] : [], 'picked');
    display.settle();
    display.set(frame.placement);
    display.mark(marks);
    if (display.near !== frame.near) display.turnTo(frame.near, marks);
    this.changed();
  }
}
