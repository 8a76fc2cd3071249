import { signal } from '@preact/signals';
import type { Point } from '../../../scenes/stage/geometry.js';
import type { Control } from '../../../scenes/stage/services.js';
import { PadReader } from './pad-reader.js';

const POLL_MS = 12;
/** A pad that comes says so, and is then polled at once. */
const IDLE_POLL_MS = 1000;
/** A worn stick leans this far by itself. */
const DRIFT = 0.22;

/** The slots that hold a gamepad. */
export const pluggedPads = signal<readonly number[]>([]);

let lastUsed: number | null = null;
let lean: Point = { x: 0, y: 0 };

function connectedPads(): Gamepad[] {
  // Some browsers have no gamepads at all on plain HTTP, and a permissions policy can make the call throw.
  try {
    return [...navigator.getGamepads()].filter(
      (pad): pad is Gamepad => pad !== null && pad.connected !== false,
    );
  } catch {
    return [];
  }
}

const inUseAmong = (pads: readonly Gamepad[]) => pads.find(({ index }) => index === lastUsed);

/** Polled on a timer of its own, since the stage draws no frames while the board is at rest. */
export function watchGamepads(dispatch: (control: Control) => unknown): void {
  const reader = new PadReader();
  let timer: number | undefined;
  const poll = () => {
    clearTimeout(timer);
    const pads = document.hidden ? [] : connectedPads();
    timer = window.setTimeout(poll, pads.length ? POLL_MS : IDLE_POLL_MS);
    const slots = pads.map(({ index }) => index);
    if (!document.hidden && String(slots) !== String(pluggedPads.value)) pluggedPads.value = slots;
    const [x = 0, y = 0] = inUseAmong(pads)?.axes ?? [];
    lean = { x, y };
    for (const control of reader.read(pads, performance.now())) {
      lastUsed = control.pad;
      dispatch(control);
    }
  };
  window.addEventListener('gamepadconnected', poll);
  document.addEventListener('visibilitychange', poll);
  poll();
}

export const stick = (): Point | null => (Math.hypot(lean.x, lean.y) > DRIFT ? lean : null);

/** Shakes the pad that was used last, if it can. */
export function rumble(duration: number, strength: number): void {
  const motor: Partial<GamepadHapticActuator> | undefined = inUseAmong(connectedPads())?.vibrationActuator;
  const effect = { duration, strongMagnitude: strength, weakMagnitude: strength };
  motor?.playEffect?.('dual-rumble', effect).catch(() => undefined);
}
