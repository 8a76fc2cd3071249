import { signal } from '@preact/signals';
import { deviceKey, readText, writeText } from '../storage/storage.js';
import type * as Player from './player.js';

const SOUND_KEY = deviceKey('sound');

export const soundOn = signal(readText(SOUND_KEY) !== 'off');

let player: typeof Player | undefined;

export function toggleSound(): void {
  soundOn.value = !soundOn.value;
  writeText(SOUND_KEY, soundOn.value ? 'on' : 'off');
  if (!soundOn.value) player?.silence();
}

/** Fetches howler and those of these files that assets/sounds has. Play never waits for it, or fails by it. */
export function loadSounds(...banks: string[]): void {
  import('./player.js')
    .then((loaded) => (player = loaded).loadBanks(banks))
    .catch((error: unknown) => console.warn('Playing without sound.', error));
}

/** `<file>.<cue>`. A cue that cannot sound now is dropped, never queued. */
export function playSound(cue: string): void {
  if (soundOn.peek()) player?.play(cue);
}

export const reviveAudio = (): void => player?.revive();
