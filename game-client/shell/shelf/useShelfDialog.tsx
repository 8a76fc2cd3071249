import { useState } from 'preact/hooks';
import type { ButtonProps } from '../../platform/ui/Button.js';
import { lazyPart } from '../../platform/ui/lazy.js';
import { t } from '../../platform/words/words.js';
import type { ShelfDialogProps } from './ShelfDialog.js';

const ShelfDialog = lazyPart(async () => (await import('./ShelfDialog.js')).ShelfDialog);

/** The list of unfinished games, and the command that opens it. */
export function useShelfDialog(props: Omit<ShelfDialogProps, 'onClose'>) {
  const [isOpen, setOpen] = useState(false);
  const command: ButtonProps = { icon: 'play', label: t('shelf:title'), onClick: () => setOpen(true) };
  return { command, dialog: isOpen && <ShelfDialog {...props} onClose={() => setOpen(false)} /> };
}
