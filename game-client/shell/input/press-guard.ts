import { buttonFinders } from '../../../scenes/stage/board-buttons.js';
import { centreOf, contains, distance, rectAround, type Point } from '../../../scenes/stage/geometry.js';
import type { Control } from '../../../scenes/stage/services.js';
import { focused, topDialog } from './navigation.js';
import {
  isShield,
  keepShieldsOnTop,
  lowerOkShields,
  okShields,
  raiseShield,
  startTimer,
  strike,
} from './shields.js';

// One rule: a press counts only on what the person can have seen there. So a shield goes, for a moment,
// - over the spot just pressed, unless the same control is still there and is made for repeating;
// - over a control that took another's place unasked.

/** A board's other targets, and whatever is marked `data-repeats`, can be pressed again at once. */
const CONTROLS = 'a[href], button:not([data-target]), summary, [data-once]';
/** A board and a list of moves are each watched as a whole. Their parts are many, and shift with every move. */
const AREAS = '.stage, [data-moves]';
const WATCHED = `:is(${CONTROLS}):not([data-moves] .move), ${AREAS}`;
/** The second tap of a pair lands within this square. */
const SPOT = 56;
/** A press that travels further is a drag. */
const SLOP = 12;

interface Seen {
  readonly element: Element;
  readonly rect: DOMRect;
  readonly meaning: string;
}

/** With no point, it was a key or a pad's button; with nothing `on`, one that is not OK. */
let last: { readonly on?: Seen; readonly point?: Point; readonly timer: Animation; under?: Seen } | undefined;
let seen: readonly Seen[] = [];
let seenFocus: Seen | undefined;

const isOnBoard = (element: Element): boolean => element.hasAttribute('data-target');
const isSame = (a: Seen, b?: Seen): boolean => a.element === b?.element && a.meaning === b.meaning;

function see(element: Element): Seen {
  const label = element.matches(CONTROLS) ? (element.getAttribute('aria-label') ?? element.textContent) : '';
  // A count or a clock in a label is no change of meaning.
  return { element, rect: element.getBoundingClientRect(), meaning: label.replace(/\p{N}/gu, '') };
}

function seeAll(): Seen[] {
  const dialog = topDialog();
  const found = dialog
    ? [dialog, ...dialog.querySelectorAll(CONTROLS)]
    : [...document.querySelectorAll(WATCHED)];
  return found.map(see).filter(({ rect }) => rect.width > 0);
}

function seeFocus(): Seen | undefined {
  const element = focused();
  return element ? see(element) : undefined;
}

/** The control, board's target or dialog at a point. */
function seeAt(point: Point): Seen | undefined {
  const top = document.elementsFromPoint(point.x, point.y).find((element) => !isShield(element));
  const board = top?.closest('.stage')?.querySelector('.accessible-board');
  const found = (board && buttonFinders.get(board)?.(point)) ?? top?.closest(`${CONTROLS}, dialog`);
  return found ? see(found) : undefined;
}

const spotOf = (point?: Point) => (point ? rectAround(point, SPOT) : 'ok');

function notePress(on: Seen | undefined, point?: Point): void {
  last = { on, point, timer: startTimer() };
  if (on?.element.matches(CONTROLS) && !on.element.closest('[data-repeats]')) raiseShield(spotOf(point));
}

/** It lies where another control lay, and is neither scrolled out of sight nor the board itself. */
function tookAnothersPlace(now: Seen, before: readonly Seen[]): boolean {
  const centre = centreOf(now.rect);
  if (before.some((old) => isSame(now, old) && contains(old.rect, centre))) return false;
  if (now.element.closest('[data-repeats]') || now.element.matches(AREAS)) return false;
  if (now.element.matches('dialog')) return before.some(({ element }) => element !== now.element);
  const hides = (old: Seen) => contains(old.rect, centre) || contains(now.rect, centreOf(old.rect));
  return (
    before.some((old) => hides(old) && old.element.matches(WATCHED)) && seeAt(centre)?.element === now.element
  );
}

/** A board's targets have only been given new labels, which moves no control. */
const isRelabelling = ({ type, target }: MutationRecord): boolean =>
  type === 'attributes' && target instanceof Element && isOnBoard(target) && !target.matches(CONTROLS);

/** The shields' own coming and going, and what is only spoken. */
const isUnseen = ({ addedNodes, removedNodes, target }: MutationRecord): boolean =>
  isShield(addedNodes[0] ?? removedNodes[0]) ||
  (target instanceof Element && target.matches('[data-announcer]'));

function noticeChanges(controlsStand = false): void {
  const [before, focusBefore] = [seen, seenFocus];
  [seen, seenFocus] = [controlsStand ? seen : seeAll(), seeFocus()];
  keepShieldsOnTop();
  const press = last?.timer.playState === 'running' ? last : undefined;
  const wasOnBoard = press?.on !== undefined && isOnBoard(press.on.element);
  if (press?.on) {
    const now = press.point ? seeAt(press.point) : seenFocus;
    // A board may lead the cursor from one target to the next, and a quick player follows.
    const isLed = !press.point && press.on.element.isConnected && !now?.element.matches(CONTROLS);
    if (now && !isSame(now, press.under ?? press.on) && !isLed) {
      press.under = now;
      raiseShield(spotOf(press.point));
    }
  }

  // Play on a board asks for nothing beyond the board, so a result that it brings is unasked.
  const wasAskedFor = ({ element }: Seen) => press !== undefined && (!wasOnBoard || isOnBoard(element));
  for (const now of seen) {
    if (wasAskedFor(now) || !tookAnothersPlace(now, before)) continue;
    // A dialog's backdrop is a control too.
    raiseShield(now.element.matches('dialog') ? new DOMRect(0, 0, innerWidth, innerHeight) : now.rect, true);
  }
  const isByKeys = document.documentElement.dataset.input === 'keys';
  if (isByKeys && focusBefore && seenFocus?.element.matches(CONTROLS))
    if (!isSame(seenFocus, focusBefore) && !wasAskedFor(seenFocus)) raiseShield('ok', true);
}

export function pressByOk(element: HTMLElement): void {
  notePress(see(element));
  element.click();
}

/** Passes a press of a key or a pad's button on to `work`, unless it is an OK that came too soon. */
export function guardControl({ action }: Control, work: () => boolean): boolean {
  if (action === 'confirm' && okShields().length > 0) {
    okShields().forEach(strike);
    return true;
  }
  lowerOkShields();
  if (action === 'up' || action === 'down' || action === 'left' || action === 'right') last = undefined;
  else notePress(undefined);
  const isTaken = work();
  if (!last?.on) seenFocus = seeFocus();
  return isTaken;
}

export function startPressGuard(): void {
  let down: { readonly point: Point; readonly isShielded: boolean } | undefined;
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ) => window.addEventListener(type, listener, true);
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });
  const isOnStage = ({ target }: Event) => target instanceof Element && target.closest('.stage') !== null;

  listen('pointerdown', (event) => {
    down = { point: pointOf(event), isShielded: isShield(event.target) };
    if (isShield(event.target)) strike(event.target);
    // A font, a picture or a scroll moves controls unnoticed. Found out by this press, it would be shielded from it.
    else if (!isOnStage(event)) seen = seeAll();
  });
  // A board acts as the pointer lifts, and the page on the click that follows.
  listen('pointerup', (event) => {
    if (!down || down.isShielded || !isOnStage(event) || distance(down.point, pointOf(event)) > SLOP) return;
    const on = seeAt(down.point);
    if (on) notePress(on, down.point);
  });
  for (const type of ['mousedown', 'click'] as const) {
    listen(type, (event) => {
      // A click that no pointer made has no count.
      if (event.detail === 0) return;
      // The shield may have gone while the finger was down.
      if (down?.isShielded || isShield(event.target)) {
        event.preventDefault();
        event.stopPropagation();
      } else if (type === 'click' && !isOnStage(event)) notePress(seeAt(pointOf(event)), pointOf(event));
    });
  }

  for (const type of ['scroll', 'resize'] as const) listen(type, () => (seen = seeAll()));
  listen('focusin', () => queueMicrotask(() => noticeChanges(true)));
  new MutationObserver(
    (records) => records.every(isUnseen) || noticeChanges(records.every(isRelabelling)),
  ).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['aria-label', 'open', 'hidden'],
  });
}
