import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { explain } from '../net/errors.js';

const SHORTEST_MS = 3000;
const MS_PER_LETTER = 55;

export const toast = signal<string | null>(null);
export const toastPicture = signal<ComponentChildren>(null);
/** Each has a number of its own, so that the same words said twice are read twice. */
export const announcements = signal<readonly { id: number; text: string }[]>([]);

let toastTimer: number | undefined;
let announced = 0;

/** For screen readers only. */
export function announce(text: string): void {
  announcements.value = [...announcements.peek().slice(-2), { id: announced++, text }];
}

/** Shown for as long as it takes to read, and announced. */
export function notify(text: string, picture?: ComponentChildren): void {
  toastPicture.value = picture;
  toast.value = text;
  announce(text);
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(
    () => (toast.value = null),
    Math.max(SHORTEST_MS, text.length * MS_PER_LETTER),
  );
}

export const notifyError = (error: unknown): void => notify(explain(error));
