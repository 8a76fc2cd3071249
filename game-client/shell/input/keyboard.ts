import type { Action, Control } from '../../../scenes/stage/services.js';

type KeyFacts = Pick<KeyboardEvent, 'code' | 'keyCode'> & { readonly key?: string };

// Remotes may send a name with no code, or nothing but a number.
const ACTION_BY_NAME: Readonly<Record<string, Action>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'confirm',
  Select: 'confirm',
  ' ': 'confirm',
  Escape: 'back',
  Backspace: 'back',
  GoBack: 'back',
  BrowserBack: 'back',
  ContextMenu: 'menu',
  MediaPlayPause: 'menu',
  PageUp: 'previous',
  PageDown: 'next',
};

const ACTION_BY_NUMBER: Readonly<Record<number, Action>> = {
  38: 'up',
  40: 'down',
  37: 'left',
  39: 'right',
  13: 'confirm',
  32: 'confirm',
  27: 'back',
  8: 'back',
  461: 'back',
  10009: 'back',
};

export function readKey({ code, key = '', keyCode }: KeyFacts): Pick<Control, 'action' | 'code'> {
  const typed = keyCode >= 48 && keyCode <= 90 ? String.fromCharCode(keyCode) : key.toUpperCase();
  const guessed = /^\d$/.test(typed) ? `Digit${typed}` : /^[A-Z]$/.test(typed) ? `Key${typed}` : null;
  return {
    action: ACTION_BY_NAME[key] ?? ACTION_BY_NUMBER[keyCode] ?? null,
    code: code && code !== 'Unidentified' ? code : guessed,
  };
}

const isTextField = (element: EventTarget | null): element is HTMLInputElement | HTMLTextAreaElement =>
  element instanceof HTMLTextAreaElement ||
  (element instanceof HTMLInputElement &&
    !['checkbox', 'radio', 'button', 'submit', 'file', 'range'].includes(element.type));

/** A text field keeps every key but those that can only mean leaving it. */
function fieldKeeps({ target, key, keyCode }: KeyboardEvent, action: Action | null): boolean {
  if (!isTextField(target)) return false;
  if (action === 'left' || action === 'right') return target.value !== '';
  if (action === 'back') return key === 'Backspace' || keyCode === 8;
  return action !== 'up' && action !== 'down';
}

/** `dispatch` returns true when it has dealt with a control, which stops the browser's own response. */
export function watchKeyboard(dispatch: (control: Control) => boolean): void {
  const held = new Map<string, { control: Control; taken: boolean }>();
  const idOf = (event: KeyboardEvent) => event.code || event.key || String(event.keyCode);
  const release = (id: string): boolean => {
    const press = held.get(id);
    held.delete(id);
    if (press) dispatch({ ...press.control, phase: 'release' });
    return press?.taken === true;
  };

  window.addEventListener('keydown', (event) => {
    // Autofill sends key events that name no key at all.
    if (event.altKey || event.isComposing || !(event.key || event.keyCode || event.code)) return;
    const read = readKey(event);
    if (fieldKeeps(event, read.action)) return;
    const ctrl = event.ctrlKey || event.metaKey;
    const control: Control = { ...read, ctrl, pad: null, phase: event.repeat ? 'repeat' : 'press' };
    const taken = dispatch(control);
    if (!event.repeat) held.set(idOf(event), { control, taken });
    if (taken) event.preventDefault();
  });
  window.addEventListener('keyup', (event) => {
    if (release(idOf(event))) event.preventDefault();
  });
  window.addEventListener('blur', () => [...held.keys()].forEach(release));
}
