import type { Page } from 'playwright-core';
import { autopilot } from '../../../engine/arcade/torpedo/autopilot.js';
import { torpedo } from '../../../engine/arcade/torpedo/rules.js';
import { TICK_MS } from '../../../engine/arcade/torpedo/sea.js';
import type { TorpedoInput, TorpedoState } from '../../../engine/arcade/torpedo/types.js';
import type { Lever } from '../../../scenes/torpedo/helm.js';
import { leap } from './clock.js';

/** Presses or releases a control by some real device. */
export type Hand = (lever: Lever, down: boolean) => Promise<unknown>;

/** Plays a run that has just started on a held clock, and follows it with the rules. */
export class Gunner {
  state: TorpedoState;
  private turn: TorpedoInput['turn'] = 0;
  /** Hands move in the middle of a tick. */
  private owedMs = TICK_MS / 2;

  constructor(
    private readonly page: Page,
    seed: number,
    private readonly hand: Hand,
  ) {
    this.state = torpedo.createRun('standard', seed);
  }

  async playUntil(done: (state: TorpedoState) => boolean, choose = autopilot): Promise<void> {
    while (!done(this.state) && !this.state.over) {
      const input = choose(this.state);
      if (input.fire || input.turn !== this.turn) await this.work(input);
      this.state = torpedo.tick(this.state, input).state;
      this.owedMs += TICK_MS;
    }
    await this.work(torpedo.firstInput);
  }

  /** Lets ticks go by whose input comes from something other than the hand. */
  async watch(ticks: number, input: TorpedoInput): Promise<void> {
    for (let tick = 0; tick < ticks; tick++) this.state = torpedo.tick(this.state, input).state;
    await leap(this.page, ticks * TICK_MS);
  }

  private async work({ turn, fire }: TorpedoInput): Promise<void> {
    await leap(this.page, this.owedMs);
    this.owedMs = 0;
    if (turn !== this.turn) {
      if (this.turn) await this.hand(this.turn < 0 ? 'left' : 'right', false);
      if (turn) await this.hand(turn < 0 ? 'left' : 'right', true);
      this.turn = turn;
    }
    if (fire) for (const down of [true, false]) await this.hand('fire', down);
  }
}
