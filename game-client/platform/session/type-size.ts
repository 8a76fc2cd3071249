import { effect, signal } from '@preact/signals';
import { readText, writeText } from '../storage/storage.js';
import { memberKey, session } from './session.js';

export const TYPE_SIZES = ['normal', 'large'] as const;
type TypeSize = (typeof TYPE_SIZES)[number];

/** For each member on each device, since it is their eyes and its screen that decide. */
export const typeSize = signal<TypeSize>('normal');

effect(() => {
  if (session.value) typeSize.value = readText(memberKey('type-size')) === 'large' ? 'large' : 'normal';
});

effect(() => {
  document.documentElement.dataset.type = typeSize.value;
});

export function chooseTypeSize(size: TypeSize): void {
  writeText(memberKey('type-size'), size);
  typeSize.value = size;
}
