import { useMemo, useState } from 'preact/hooks';
import { Dialog } from '../../platform/ui/Dialog.js';
import type { SheetKit } from './kit.js';

export function ReferenceDialog({ kit: { look, t }, onClose }: { kit: SheetKit; onClose: () => void }) {
  const chapters = useMemo(() => look.reference?.(t) ?? [], [look]);
  const [shown, setShown] = useState(0);
  return (
    <Dialog title={t('reference')} onClose={onClose} class="puzzle-browser">
      <div class="chips">
        {chapters.map(({ title }, index) => (
          <button
            key={title}
            type="button"
            class="chip"
            aria-pressed={index === shown}
            data-start={index ? undefined : ''}
            onClick={() => setShown(index)}
          >
            {title}
          </button>
        ))}
      </div>
      <ul class="puzzle-reference">
        {chapters[shown]?.entries.map(({ title, text, picture }) => (
          // Each is a stop, so that arrows and gamepads can read down the list.
          <li key={title} tabIndex={0}>
            <img src={picture} alt="" />
            <h3>{title}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
