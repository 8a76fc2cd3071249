import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../words/words.js';
import { Button } from './Button.js';
import { openDialogs } from './open-dialogs.js';
import { ToastList } from './Toasts.js';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
  /** Buttons that stay in view under the scrolling body. */
  readonly footer?: ComponentChildren;
  readonly class?: string;
}

/** A modal dialog, open for as long as it is rendered. The focus starts on the element marked `data-start`. */
export function Dialog({ title, onClose, children, footer, class: className = '' }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return undefined;
    openDialogs.add(dialog);
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-start]')?.focus();
    return () => {
      openDialogs.delete(dialog);
      // Closing, unlike mere removal, hands the focus back to where it was.
      dialog.close();
    };
  }, []);
  return (
    <dialog
      ref={ref}
      class={`dialog ${className}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      onPointerDown={({ target }) => (pressedBackdrop.current = target === ref.current)}
      onClick={({ target }) => target === ref.current && pressedBackdrop.current && onClose()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <Button appearance="icon" icon="close" label={t('close')} onClick={onClose} />
      </header>
      <div class="dialog-body">{children}</div>
      {footer && <footer>{footer}</footer>}
      <ToastList />
    </dialog>
  );
}

interface ConfirmProps {
  readonly title: string;
  readonly text: string;
  readonly confirm: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

/** Asks before something that cannot be undone. The focus starts on the harmless answer. */
export function Confirm({ title, text, confirm, onConfirm, onClose }: ConfirmProps) {
  const agree = () => {
    onClose();
    onConfirm();
  };
  const footer = (
    <>
      <Button label={t('cancel')} start onClick={onClose} />
      <Button label={confirm} appearance="danger" onClick={agree} />
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <p>{text}</p>
    </Dialog>
  );
}
