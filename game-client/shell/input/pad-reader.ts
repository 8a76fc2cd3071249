import type { Action, Control } from '../../../scenes/stage/services.js';

export interface PadFacts {
  readonly index: number;
  readonly mapping: string;
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

const BUTTONS: Readonly<Record<number, Action>> = {
  0: 'confirm',
  1: 'back',
  2: 'alt',
  3: 'aux',
  4: 'previous',
  5: 'next',
  9: 'menu',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};
const REPEATING: readonly Action[] = ['up', 'down', 'left', 'right'];

// A stick must go far to press and come well back to release, so drift and tremor do nothing.
const PRESS_BEYOND = 0.6;
const RELEASE_WITHIN = 0.35;
const FIRST_REPEAT_MS = 360;
const REPEAT_MS = 85;

/** Pads without the standard mapping report the D-pad as axes 6 and 7, or as one hat on axis 9. */
function axisPairs({ mapping, axes }: PadFacts): [number, number][] {
  const stick: [number, number] = [axes[0] ?? 0, axes[1] ?? 0];
  if (mapping === 'standard') return [stick];
  const pairs: [number, number][] = [stick, [axes[6] ?? 0, axes[7] ?? 0]];
  // A hat steps clockwise from up by sevenths, from -1 to 1, and rests outside that range.
  const step = ((axes[9] ?? 0) + 1) * 3.5;
  if (step < 7.1 && Math.abs(step - Math.round(step)) < 0.1) {
    pairs.push([Math.sin((step * Math.PI) / 4), -Math.cos((step * Math.PI) / 4)]);
  }
  return pairs;
}

function actionsDown(pad: PadFacts, wasDown: (action: Action) => boolean): Set<Action> {
  const down = new Set(pad.buttons.flatMap(({ pressed }, index) => (pressed && BUTTONS[index]) || []));
  for (const [x, y] of axisPairs(pad)) {
    const tilts = [
      ['left', -x],
      ['right', x],
      ['up', -y],
      ['down', y],
    ] as const;
    for (const [action, tilt] of tilts)
      if (tilt > (wasDown(action) ? RELEASE_WITHIN : PRESS_BEYOND)) down.add(action);
  }
  return down;
}

/** Turns snapshots of the gamepads into presses, repeats and releases. */
export class PadReader {
  /** For each slot, when each held action repeats next; `null` for one that was down before we looked. */
  private readonly held = new Map<number, Map<Action, number | null>>();

  read(pads: readonly PadFacts[], now: number): Control[] {
    const controls: Control[] = [];
    for (const slot of new Set([...this.held.keys(), ...pads.map(({ index }) => index)])) {
      const emit = (action: Action, phase: Control['phase']) =>
        controls.push({ action, phase, pad: slot, code: null, ctrl: false });
      const pad = pads.find(({ index }) => index === slot);
      const known = this.held.get(slot);
      const held = known ?? new Map<Action, number | null>();
      const down = pad ? actionsDown(pad, (action) => held.has(action)) : new Set<Action>();
      for (const [action, repeatAt] of held) {
        if (down.has(action)) continue;
        held.delete(action);
        if (repeatAt !== null) emit(action, 'release');
      }
      for (const action of down) {
        const repeatAt = held.get(action);
        if (repeatAt === undefined) {
          held.set(action, known ? now + FIRST_REPEAT_MS : null);
          if (known) emit(action, 'press');
        } else if (repeatAt !== null && now >= repeatAt && REPEATING.includes(action)) {
          held.set(action, now + REPEAT_MS);
          emit(action, 'repeat');
        }
      }
      if (pad) this.held.set(slot, held);
      else this.held.delete(slot);
    }
    return controls;
  }
}
