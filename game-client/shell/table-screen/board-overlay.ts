import { signal } from '@preact/signals';
import type { Position } from '../../../engine/turns/contract.js';
import type { Rect } from '../../../scenes/stage/geometry.js';
import type { BoardScene } from '../../../scenes/turns/board-scene.js';

/** A scene, for a page that draws marks over it. Whoever asks it something is drawn again when it changes. */
export class BoardOverlay {
  private readonly staged = signal<{ readonly scene: BoardScene } | null>(null);
  private scene: BoardScene | undefined;

  /** `remarkOn` is what a screen reader says after a target's label. */
  constructor(private remarkOn: (target: string) => string | undefined = () => undefined) {}

  follow(scene: BoardScene): BoardScene {
    this.scene = scene;
    let isCovered = false;
    scene.cover({
      // The first call comes from `cover` itself, before the scene is laid out.
      follow: () => void (isCovered && (this.staged.value = { scene })),
      label: ({ id, label }) => [label, this.remarkOn(id)].filter(Boolean).join('. '),
    });
    isCovered = true;
    return scene;
  }

  /** For remarks that change while the scene does not. */
  remark(remarks: ReadonlyMap<string, string>): void {
    this.remarkOn = (target) => remarks.get(target);
    if (this.scene) this.follow(this.scene);
  }

  get isStaged(): boolean {
    return this.staged.value !== null;
  }

  /** Not while the board shows an earlier position or a later. */
  shows(view: Position): boolean {
    return this.staged.value?.scene.shows(view) ?? false;
  }

  areaOf(target: string): Rect | undefined {
    return this.staged.value?.scene.areaOf(target);
  }

  isSelected(target: string): boolean {
    return this.staged.value?.scene.targets().some(({ id, selected }) => id === target && selected) ?? false;
  }
}
