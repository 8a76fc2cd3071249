import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { storageFailed } from '../storage/storage.js';
import { t } from '../words/words.js';
import { announcements, notify, toast, toastPicture } from './notify.js';
import { placeToast } from './toast-place.js';

/** A modal dialog hides the rest of the page from sight and speech, so each dialog carries one of these too. */
export function ToastList() {
  const firstUnheard = useRef((announcements.peek().at(-1)?.id ?? -1) + 1);
  const shown = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const place = () => placeToast(shown.current);
    place();
    addEventListener('resize', place);
    return () => removeEventListener('resize', place);
  }, [toast.value]);
  return (
    <div class={toastPicture.value ? 'toasts with-picture' : 'toasts'}>
      {toast.value && (
        <p class="toast" key={toast.value} ref={shown} aria-hidden="true">
          {toastPicture.value}
          {toast.value}
        </p>
      )}
      <div class="visually-hidden" aria-live="polite" data-announcer>
        {announcements.value
          .filter(({ id }) => id >= firstUnheard.current)
          .map(({ id, text }) => (
            <p key={id}>{text}</p>
          ))}
      </div>
    </div>
  );
}

export function Toasts() {
  useEffect(() => {
    if (storageFailed.value) notify(t('errors.storage'));
  }, [storageFailed.value]);
  return <ToastList />;
}
