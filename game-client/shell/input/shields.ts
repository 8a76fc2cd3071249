import type { Rect } from '../../../scenes/stage/geometry.js';
import { topDialog } from './navigation.js';

/** Longer than the gap in a double tap, and shorter than it takes to see a control and reach it. */
const GUARD_MS = 400;

/** Each shield, and whether a press on it starts its time again. */
const shields = new Map<HTMLElement, { readonly timer: Animation; readonly renews: boolean }>();

/** An empty animation, unlike a timeout, starts with the next frame: a slow page cannot use the time up unseen. */
export function startTimer(owner: Element | null = null): Animation {
  const timer = new Animation(new KeyframeEffect(owner, [], GUARD_MS));
  timer.play();
  return timer;
}

export const isShield = (node: unknown): node is HTMLElement =>
  node instanceof HTMLElement && node.classList.contains('shield');

/** An open dialog makes the rest of the page inert, so the shields follow it. */
export function keepShieldsOnTop(): void {
  const host = topDialog() ?? document.body;
  for (const shield of shields.keys()) if (shield.parentElement !== host) host.append(shield);
}

function lower(shield: HTMLElement): void {
  shields.delete(shield);
  shield.remove();
}

/** For a moment, takes the pointer's presses in an area, or OK on keys and pads. */
export function raiseShield(over: Rect | 'ok', renews = false): void {
  const shield = document.createElement('div');
  shield.className = 'shield';
  if (over === 'ok') shield.dataset.ok = '';
  else
    shield.style.cssText = `left:${over.x}px;top:${over.y}px;width:${over.width}px;height:${over.height}px`;
  const timer = startTimer(shield);
  timer.onfinish = () => lower(shield);
  shields.set(shield, { timer, renews });
  keepShieldsOnTop();
}

export function strike(shield: HTMLElement): void {
  const raised = shields.get(shield);
  if (raised?.renews) raised.timer.currentTime = 0;
}

export const okShields = (): HTMLElement[] => [...shields.keys()].filter(({ dataset }) => 'ok' in dataset);

export const lowerOkShields = (): void => okShields().forEach(lower);
