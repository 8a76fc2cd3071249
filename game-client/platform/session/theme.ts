import { computed, effect, signal } from '@preact/signals';
import { readText, writeText } from '../storage/storage.js';
import { mediaSignal } from './media.js';
import { isHouseholder, memberKey, session } from './session.js';

export const THEMES = [
  'minimalist',
  'light',
  'dark',
  'orbit',
  'thanksgiving',
  'plain-light',
  'plain-dark',
  'system',
] as const;
export type Theme = (typeof THEMES)[number];

export const theme = signal<Theme>('system');
/** A page's own, which comes before the member's for as long as it is set. */
export const imposedTheme = signal<Theme | null>(null);

const deviceIsDark = mediaSignal('(prefers-color-scheme: dark)');

/** The palette in themes.css that a theme stands for. */
export const paletteOf = (name: Theme): Theme =>
  name !== 'system' ? name : deviceIsDark.value ? 'plain-dark' : 'plain-light';

const palette = computed(() => paletteOf(imposedTheme.value ?? theme.value));
export const isDark = computed(() => !['minimalist', 'light', 'plain-light'].includes(palette.value));

effect(() => {
  document.documentElement.dataset.theme = palette.value;
});

// A member's theme is kept by isputnik.home or by the household, and only other people's by the device.
effect(() => {
  if (!session.value) return;
  const chosen =
    session.value.auth === 'gateway' || isHouseholder(session.value) ? null : readText(memberKey('theme'));
  const name = chosen ?? session.value.user.theme;
  theme.value = THEMES.find((known) => known === name) ?? 'minimalist';
});

export function chooseTheme(name: Theme): void {
  writeText(memberKey('theme'), name);
  theme.value = name;
}
