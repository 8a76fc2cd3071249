import { useEffect, useLayoutEffect } from 'preact/hooks';
import { imposedTheme } from '../../platform/session/theme.js';
import { holdWakeLock } from '../../shell/play/wake-lock.js';

/** For as long as the page is shown, it is dark whatever its member's theme, and its screen stays lit. */
export function useNight(): void {
  useLayoutEffect(() => {
    imposedTheme.value = 'orbit';
    return () => void (imposedTheme.value = null);
  }, []);
  useEffect(() => {
    let release = holdWakeLock();
    // A browser drops the lock whenever the page is hidden.
    const renew = () => document.hidden || (release = holdWakeLock());
    document.addEventListener('visibilitychange', renew);
    return () => {
      document.removeEventListener('visibilitychange', renew);
      release();
    };
  }, []);
}
