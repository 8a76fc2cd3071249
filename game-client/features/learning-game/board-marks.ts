import { signal } from '@preact/signals';
import type { Position } from '../../../engine/turns/contract.js';
import type { Rect } from '../../../scenes/stage/geometry.js';
import type { BoardScene } from '../../../scenes/turns/board-scene.js';

/** The page's hold on a scene that it draws over: where things are, and what is said of them. */
export class BoardMarks {
  /** Rises whenever the scene may have moved something. */
  private readonly changes = signal(0);
  private scene: BoardScene | undefined;
  private remarks: ReadonlyMap<string, string> = new Map();

  follow(scene: BoardScene): BoardScene {
    this.scene = scene;
    this.remark(this.remarks);
    return scene;
  }

  /** By target, what a screen reader says after its label. */
  remark(remarks: ReadonlyMap<string, string>): void {
    this.remarks = remarks;
    this.scene?.cover({
      follow: () => void (this.changes.value = this.changes.peek() + 1),
      label: ({ id, label }) => (remarks.has(id) ? `${label}. ${remarks.get(id)}` : label),
    });
  }

  /** Only while the board shows `view`, and not an earlier position or a later. */
  areaOf(place: string, view: Position): Rect | undefined {
    return this.changes.value > 0 && this.scene?.shows(view) ? this.scene.areaOf(place) : undefined;
  }
}
