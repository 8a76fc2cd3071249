import type { Json } from '../../engine/core/json.js';
import type { Point } from './geometry.js';

/** Looks a key up in the game's words, then in the common ones. `count` picks the plural. */
export type Words = (key: string, values?: Readonly<Record<string, string | number>>) => string;

export type Direction = 'up' | 'down' | 'left' | 'right';

/** On a gamepad: confirm A, back B, alt X, aux Y, previous and next the bumpers, menu Start. */
export type Action = Direction | 'confirm' | 'back' | 'menu' | 'alt' | 'aux' | 'previous' | 'next';

/** A key, a gamepad button or a button of a TV remote. Every press is followed by its release. */
export interface Control {
  readonly phase: 'press' | 'repeat' | 'release';
  readonly action: Action | null;
  /** The key's position (`KeyQ`, `Digit1`, `Space`), whatever the layout; `null` on a gamepad. */
  readonly code: string | null;
  /** Ctrl or Cmd is down. */
  readonly ctrl: boolean;
  /** The gamepad's slot. */
  readonly pad: number | null;
}

/** Names one key or pad button, from its press to its release. */
export const sourceOf = ({ code, pad, action }: Control): string => `${pad ?? 'keys'}:${code ?? action}`;

/** What scenes need from the page around them. The client supplies it. */
export interface StageServices {
  readonly t: Words;
  readonly language: string;
  /** Plays `<file>.<cue>` from assets/sounds, if sound is on. */
  sound(cue: string): void;
  /** For screen readers only. */
  announce(text: string): void;
  /** Shown for a moment and announced: why a move was refused. */
  notify(text: string): void;
  /** How the stick of the gamepad in use leans, from -1 to 1 each way; `null` while it rests. */
  stick(): Point | null;
  rumble(milliseconds: number, strength: number): void;
  reducedMotion(): boolean;
  /** The last input came from keys, a gamepad or a remote, so the cursor is in sight. */
  cursorShows(): boolean;
  /** The handler returns true to keep the control from the page. It is not called under a dialog. */
  listen(handler: (control: Control) => boolean): () => void;
  /** Unfinished input that should outlive a reload, kept on the device for this member and game. */
  readonly draft: { read(): unknown; write(value: Json): void };
}
