import { signal } from '@preact/signals';
import type { Rect } from '../../../scenes/stage/geometry.js';
import type { BoardScene } from '../../../scenes/turns/board-scene.js';

/** The scene under a lesson's marks. Whoever asks it something is drawn again when it changes. */
export class LessonBoard {
  private readonly staged = signal<{ readonly scene: BoardScene } | null>(null);

  /** `remarkOn` is what a screen reader says after a target's label. */
  constructor(private readonly remarkOn: (target: string) => string | undefined) {}

  follow(scene: BoardScene): BoardScene {
    let isCovered = false;
    scene.cover({
      // The first call comes from `cover` itself, before the scene is laid out.
      follow: () => void (isCovered && (this.staged.value = { scene })),
      label: ({ id, label }) => [label, this.remarkOn(id)].filter(Boolean).join('. '),
    });
    isCovered = true;
    return scene;
  }

  get isStaged(): boolean {
    return this.staged.value !== null;
  }

  areaOf(target: string): Rect | undefined {
    return this.staged.value?.scene.areaOf(target);
  }

  isSelected(target: string): boolean {
    return this.staged.value?.scene.targets().some(({ id, selected }) => id === target && selected) ?? false;
  }
}
