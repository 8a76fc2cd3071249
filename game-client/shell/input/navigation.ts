import type { Direction } from '../../../scenes/stage/services.js';
import { openDialogs } from '../../platform/ui/open-dialogs.js';
import { nearestIn } from './nearest.js';

const STOPS =
  ':is(a[href], button, input, select, textarea, summary, [tabindex]):not(:disabled, [tabindex="-1"])';
/** A board's accessible board: the cursor stays inside while it can, and comes back to where it left. */
const GROUP = '[data-nav-group]';
/** What a folded section holds may have a place on the page, yet cannot take the focus. */
const FOLDED = 'details:not([open]) > :not(summary)';
const SCROLL_STEP = 120;

export const topDialog = (): HTMLDialogElement | undefined => [...openDialogs].findLast(({ open }) => open);

const scope = (): HTMLElement => topDialog() ?? document.body;
const rectOf = (element: Element): DOMRect => element.getBoundingClientRect();
const isShown = (element: Element): boolean =>
  !element.closest(FOLDED) &&
  element.getClientRects().length > 0 &&
  getComputedStyle(element).visibility !== 'hidden';
const stops = (): HTMLElement[] => [...scope().querySelectorAll<HTMLElement>(STOPS)].filter(isShown);

export function focused(): HTMLElement | null {
  const active = document.activeElement;
  return active instanceof HTMLElement && active !== scope() && scope().contains(active) ? active : null;
}

/** The board's target that has the focus, if one has. */
export function boardCursor(): HTMLElement | null {
  const element = focused();
  return element?.closest(GROUP) ? element : null;
}

function focus(element: HTMLElement): void {
  element.focus({ preventScroll: true });
  if (!element.closest(GROUP)) element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** Puts the focus where play most likely goes on: a marked control, the board, or the page's first. */
export function focusStart(): void {
  const all = stops();
  const within = (selector: string) => all.find((element) => element.closest(selector));
  const start = within('[data-start]') ?? within(GROUP) ?? within('main') ?? all[0];
  if (start) focus(start);
}

/** Text with no control in it must still be readable by arrows alone. */
function scrollAround(element: Element | null, by: number): boolean {
  for (let box = element; box; box = box.parentElement) {
    if (box !== document.documentElement && getComputedStyle(box).overflowY !== 'auto') continue;
    const before = box.scrollTop;
    box.scrollTop += by;
    if (box.scrollTop !== before) return true;
  }
  return false;
}

export function moveFocus(direction: Direction): void {
  const current = focused();
  if (!current) return focusStart();
  const scroll = direction === 'down' ? SCROLL_STEP : direction === 'up' ? -SCROLL_STEP : 0;
  if (current.matches('[data-scrolls]') && scrollAround(current, scroll)) return;
  const group = current.closest(GROUP);
  const peers = [...(group?.children ?? [])].filter((peer) => peer instanceof HTMLElement);
  const outside = () => stops().filter((stop) => stop !== current && !group?.contains(stop));
  const next =
    nearestIn(direction, rectOf(current), peers, rectOf) ??
    nearestIn(direction, rectOf(current), outside(), (stop) => rectOf(stop.closest(GROUP) ?? stop));
  if (next) focus(next);
  else scrollAround(current, scroll);
}
