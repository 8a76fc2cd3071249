import { signal } from '@preact/signals';
import type { FullScreenButton } from '../../../scenes/arcade/page-services.js';
import { notify, notifyError } from '../../platform/ui/notify.js';
import { t } from '../../platform/words/words.js';

const isFull = signal(false);
document.addEventListener('fullscreenchange', () => (isFull.value = document.fullscreenElement !== null));

function toggle(): void {
  if (isFull.value) document.exitFullscreen().catch(notifyError);
  // Browsers grant it only to a tap, a click or a key, and some do not count a gamepad.
  else document.documentElement.requestFullscreen().catch(() => notify(t('errors.fullScreen')));
}

/** `null` where there is no full screen, as on an iPhone. */
export function fullScreenButton(): FullScreenButton | null {
  if (!document.fullscreenEnabled) return null;
  const [icon, key] = isFull.value
    ? (['shrink', 'leaveFullScreen'] as const)
    : (['expand', 'fullScreen'] as const);
  return { icon, label: t(key), onClick: toggle };
}
