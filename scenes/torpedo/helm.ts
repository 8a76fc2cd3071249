import { Buttons } from '../../engine/arcade/buttons.js';
import { MAX_BEARING, TURN_PER_TICK } from '../../engine/arcade/torpedo/sea.js';
import type { TorpedoInput } from '../../engine/arcade/torpedo/types.js';
import { clamp } from '../stage/geometry.js';
import type { Control } from '../stage/services.js';

export const LEVERS = ['left', 'right', 'fire'] as const;
export type Lever = (typeof LEVERS)[number];

export function leverOf({ action, code }: Control): Lever | null {
  if (action === 'left' || code === 'KeyA') return 'left';
  if (action === 'right' || code === 'KeyD') return 'right';
  return action === 'confirm' ? 'fire' : null;
}

/** The player's hands as the rules see them: held arrows, a dragged lens, and one tick of fire for each press. */
export class Helm {
  readonly buttons = new Buttons<Lever>();
  /** The bearing that a drag asks for. The periscope follows at its own pace, even after the finger lifts. */
  private goal: number | null = null;

  grip(bearing: number): void {
    this.goal = bearing;
  }

  /** The sea goes with the finger, so the sight turns the other way. */
  drag(tenths: number, bearing: number): void {
    this.goal = clamp((this.goal ?? bearing) - tenths, -MAX_BEARING, MAX_BEARING);
  }

  clear(): void {
    this.buttons.clear();
    this.goal = null;
  }

  read(bearing: number): TorpedoInput {
    const [left, right] = [this.buttons.takeHeld('left'), this.buttons.takeHeld('right')];
    if (left || right) this.goal = null;
    const off = this.goal === null ? (Number(right) - Number(left)) * TURN_PER_TICK : this.goal - bearing;
    const turn = Math.abs(off) <= TURN_PER_TICK / 2 ? 0 : off < 0 ? -1 : 1;
    return { turn, fire: this.buttons.takePress('fire') };
  }
}
