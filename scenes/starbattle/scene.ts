import { turnOf } from '../../engine/turns/contract.js';
import type { Control } from '../stage/services.js';
import type { Drag, Means, Target } from '../stage/targets.js';
import { BoardScene } from '../turns/board-scene.js';
import { Battle } from './battle.js';
import { CraftArt } from './craft.js';
import type { Desk, Frame, StarBattle } from './desk.js';
import { Editor } from './editor.js';

const MIDDLE_SQUARE = '4,4';

function isArranging({ view, seats: [seat] }: Frame): boolean {
  return seat !== undefined && turnOf(view) !== null && !view.sectors[seat].placed;
}

/** The fleet editor until this screen's fleet is deployed, and the battle from then on. */
export class StarBattleScene extends BoardScene<StarBattle> {
  private phase: Editor | Battle | undefined;
  private readonly desk: Desk = {
    services: this.services,
    art: new CraftArt(),
    frame: () => this.frame,
    screen: () => this.screen,
    stamp: (name, size, painter) => this.stamp(name, size, painter),
    sheet: () => this.sheet(),
    animate: (motion) => this.animate(motion),
    redraw: () => this.redraw(),
    changed: () => this.changed(),
    moveCursor: (id) => this.moveCursor(id),
    play: (move) => this.play(move),
  };

  override prepare(): Promise<void> {
    return this.desk.art.load();
  }

  override leave(): void {
    this.phase?.close();
    super.leave();
  }

  protected layout(): void {
    this.desk.art.forget();
    if (!this.phase) {
      this.phase = isArranging(this.frame) ? new Editor(this.desk) : new Battle(this.desk);
      this.moveCursor(MIDDLE_SQUARE);
    }
    this.phase.layOut();
  }

  protected advance(previous: Frame): void {
    if (isArranging(this.frame) === this.phase instanceof Editor)
      return this.phase?.advance(this.justPlayed(previous));
    this.phase?.close();
    this.phase = undefined;
    this.relayout();
  }

  targets(): readonly Target[] {
    return this.phase?.targets() ?? [];
  }

  override onActivate(target: Target, means: Means): void {
    this.phase?.onActivate(target, means);
  }

  override onRefuse(target: Target): void {
    this.phase?.onRefuse(target);
  }

  override onPoint(target: Target | null): void {
    this.phase?.onPoint(target);
  }

  override onDrag(drag: Drag): void {
    if (this.phase instanceof Editor) this.phase.onDrag(drag);
  }

  override onControl(control: Control): boolean {
    return this.phase?.onControl(control) ?? false;
  }
}
