import { navigate } from 'wouter-preact/use-browser-location';
import { sourceOf, type Control } from '../../../scenes/stage/services.js';
import { LOBBY } from '../../platform/routes.js';
import { reviveAudio } from '../../platform/sound/sound.js';
import { offerControl } from './controls.js';
import { watchGamepads } from './gamepads.js';
import { watchKeyboard } from './keyboard.js';
import { focused, focusStart, moveFocus, topDialog } from './navigation.js';
import { guardControl, pressByOk, startPressGuard } from './press-guard.js';
import { CONTROL_PRESSED } from './touch-events.js';

/** The focus ring shows for keys and pads, which `:focus-visible` cannot tell for a pad. */
function noteInput(kind: 'keys' | 'pointer'): void {
  const { dataset } = document.documentElement;
  // A change restyles the whole page, which a first tap should not have to wait for.
  if ((dataset.input ?? 'pointer') !== kind) dataset.input = kind;
}

function goBack(): void {
  const dialog = topDialog();
  if (dialog) dialog.dispatchEvent(new Event('cancel', { cancelable: true }));
  else if (location.pathname !== LOBBY) navigate(LOBBY);
}

/** What the page does with a control that no scene wanted. */
function workPage({ action, phase, ctrl }: Control): boolean {
  if (phase === 'release' || ctrl) return false;
  switch (action) {
    case 'up':
    case 'down':
    case 'left':
    case 'right':
      moveFocus(action);
      return true;
    // These two ignore repeats, so a held button never carries into what it opened.
    case 'confirm': {
      const element = focused();
      if (phase !== 'press') return true;
      if (element) pressByOk(element);
      else focusStart();
      return true;
    }
    case 'back':
      if (phase === 'press') goBack();
      return true;
    default:
      return false;
  }
}

/** Buttons whose press a scene took. If it loses interest while they are held, they still do not work the page. */
const heldForScene = new Set<string>();

function deliver(control: Control): boolean {
  // A release goes through even under a dialog, or the scene would think the key still held.
  const reachesScene = control.phase === 'release' || !topDialog();
  const isTaken = reachesScene && offerControl(control);
  const source = sourceOf(control);
  if (control.phase !== 'repeat') heldForScene.delete(source);
  if (control.phase === 'press' && isTaken) heldForScene.add(source);
  return isTaken || heldForScene.has(source) || workPage(control);
}

function dispatch(control: Control): boolean {
  if (control.phase === 'release') return deliver(control);
  if (control.phase === 'press') {
    noteInput('keys');
    window.dispatchEvent(new Event(CONTROL_PRESSED));
    reviveAudio();
  }
  return guardControl(control, () => deliver(control));
}

export function startInput(): void {
  startPressGuard();
  watchKeyboard(dispatch);
  watchGamepads(dispatch);
  window.addEventListener('pointerdown', () => noteInput('pointer'), true);
  for (const gesture of ['pointerup', 'touchend', 'keydown'])
    window.addEventListener(gesture, reviveAudio, true);
}
