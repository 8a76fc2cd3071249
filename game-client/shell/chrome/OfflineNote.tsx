import { useLayoutEffect } from 'preact/hooks';
import { offline, previewing } from '../../platform/net/api.js';
import { Icon } from '../../platform/ui/Icon.js';
import { t } from '../../platform/words/words.js';

/** A strip above the page, which moves down for it. In a game's bar it takes the subtitle's place, so the board keeps still. */
export function OfflineNote({ inBar = false }: { inBar?: boolean }) {
  const trouble = offline.value ? 'offline' : previewing.value && 'previewing';
  useLayoutEffect(() => {
    if (inBar || !trouble) return undefined;
    const { classList } = document.documentElement;
    classList.add('under-note');
    return () => classList.remove('under-note');
  }, [trouble]);
  return (
    <span class={inBar ? 'offline-note' : 'offline-note strip'} role="status">
      {trouble && (
        <b>
          <Icon name="warning" />
          {t(trouble)}
        </b>
      )}
    </span>
  );
}
