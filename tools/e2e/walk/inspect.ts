import type { Page } from 'playwright-core';

/** Runs in the page, so it stands alone. */
function layoutFaults(hand: string): string[] {
  const SMALLEST_TARGET = 24;
  const SMALLEST_TYPE = innerWidth >= 1920 ? innerHeight / 72 : 11;
  const root = document.documentElement;
  const faults: string[] = [];
  const nameOf = ({ localName, className, textContent, ariaLabel }: HTMLElement) =>
    `<${localName} ${className}> "${(ariaLabel ?? textContent).trim().slice(0, 40)}"`;
  const isGamePage = document.querySelector('.game-page') !== null;
  if (root.scrollWidth > root.clientWidth) faults.push('scrolls sideways');
  if (isGamePage && root.scrollHeight > root.clientHeight) faults.push('a game page scrolls');

  /** It lies in something that scrolls, or that fades out at its edge. */
  function mayRunOn(element: Element | null): boolean {
    if (!element) return false;
    const { overflow, maskImage } = getComputedStyle(element);
    return /auto|scroll/.test(overflow) || maskImage !== 'none' || mayRunOn(element.parentElement);
  }
  const front = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  for (const element of front.querySelectorAll('*')) {
    if (!(element instanceof HTMLElement) || !element.checkVisibility({ visibilityProperty: true })) continue;
    const box = element.getBoundingClientRect();
    // One pixel is how words are kept for screen readers alone.
    if (box.width <= 1 || element.closest('.visually-hidden, .accessible-board, [inert]')) continue;
    const style = getComputedStyle(element);
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== '');
    const isControl = element.matches('button, a.button, input, select');
    if (hasText && parseFloat(style.fontSize) < SMALLEST_TYPE) faults.push(`small type: ${nameOf(element)}`);
    const isWider = element.scrollWidth > element.clientWidth + 1 && !/auto|scroll/.test(style.overflowX);
    const hidesRest = style.webkitLineClamp !== 'none' || (isControl && style.overflowY === 'hidden');
    const isTaller = hidesRest && element.scrollHeight > element.clientHeight + 2;
    // A long name is shortened on purpose, and a badge hangs over its button's edge.
    const mayOverflow = element.matches('bdi, input, :has(.badge)') || style.display === 'inline';
    if ((hasText || isControl) && (isWider || isTaller) && !mayOverflow)
      faults.push(`cut: ${nameOf(element)}`);
    if (isControl && hand === 'touch' && Math.min(box.width, box.height) < SMALLEST_TARGET) {
      faults.push(`small control: ${nameOf(element)}`);
    }
    const isOutside =
      box.left < -1 || box.right > innerWidth + 1 || (isGamePage && box.bottom > innerHeight + 1);
    if ((hasText || isControl) && isOutside && !mayRunOn(element))
      faults.push(`off screen: ${nameOf(element)}`);
  }
  if (
    hand !== 'touch' &&
    (isGamePage || front !== document.body) &&
    document.activeElement === document.body
  ) {
    faults.push('the focus is lost');
  }
  return faults;
}

/** What can be found without eyes: scrolling, cut or tiny words, small controls and a lost focus. */
export const inspect = (page: Page, hand: string): Promise<string[]> => page.evaluate(layoutFaults, hand);
