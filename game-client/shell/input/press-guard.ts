import { centreOf, contains, distance, rectAround, type Point } from '../../../scenes/stage/geometry.js';
import type { Control } from '../../../scenes/stage/services.js';
import {
  AREAS,
  boardAloneAt,
  changesControls,
  CONTROLS,
  isSame,
  isUnseen,
  see,
  seeAgain,
  seeAll,
  seeAt,
  seeFocus,
  WATCHED,
  type Seen,
} from './controls-seen.js';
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

/** The second tap of a pair lands within this square. */
const SPOT = 56;
/** A press that travels further is a drag. */
const SLOP = 12;

/** With no point, it was a key or a pad's button; with nothing `on`, one that is not OK. */
let last: { readonly on?: Seen; readonly point?: Point; readonly timer: Animation; under?: Seen } | undefined;
let seen: readonly Seen[] = [];
let seenFocus: Seen | undefined;
/** Runs while controls may have shifted unnoticed. */
let lateLook: Animation | undefined;

const isOnBoard = (element: Element): boolean => element.hasAttribute('data-target');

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

function noticeChanges(controls: readonly Seen[]): void {
  const [before, focusBefore] = [seen, seenFocus];
  [seen, seenFocus] = [controls, seeFocus()];
  keepShieldsOnTop();
  const press = last?.timer.playState === 'running' ? last : undefined;
  const wasOnBoard = press?.on !== undefined && isOnBoard(press.on.element);
  if (press?.on) {
    const now = press.point ? seeAt(press.point, boardAloneAt(press.point, seen)) : seenFocus;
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

function noticeNow(controls: readonly Seen[]): void {
  lateLook?.cancel();
  lateLook = undefined;
  noticeChanges(controls);
}

/** Measuring a changed page lays it out on the spot, for each change. Once it is drawn, that is done already. */
function noticeOnceDrawn(): void {
  // It starts with the next frame, so it ends with the one after.
  lateLook ??= document.body.animate([], { id: 'look', duration: 1, fill: 'forwards' });
  lateLook.onfinish = () => noticeNow(seeAgain());
}

/** For input that comes before the frame. Returns whether there was anything to notice. */
function catchUp(): boolean {
  if (!lateLook) return false;
  noticeNow(seeAll());
  return true;
}

export function pressByOk(element: HTMLElement): void {
  notePress(see(element));
  element.click();
}

/** Passes a press of a key or a pad's button on to `work`, unless it is an OK that came too soon. */
export function guardControl({ action }: Control, work: () => boolean): boolean {
  catchUp();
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
  const stageOf = ({ target }: Event) => (target instanceof Element ? target.closest('.stage') : null);

  listen('pointerdown', (event) => {
    const point = pointOf(event);
    const top = catchUp() ? document.elementFromPoint(point.x, point.y) : event.target;
    down = { point, isShielded: isShield(top) };
    if (isShield(top)) {
      strike(top);
      event.stopPropagation();
    }
    // A font, a picture or a scroll moves controls unnoticed. Found out by this press, it would be shielded from it.
    else if (!stageOf(event)) seen = seeAll();
  });
  // A board acts as the pointer lifts, and the page on the click that follows.
  listen('pointerup', (event) => {
    catchUp();
    const stage = stageOf(event);
    if (!down || down.isShielded || !stage || distance(down.point, pointOf(event)) > SLOP) return;
    const on = seeAt(down.point, stage);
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
      } else if (type === 'click' && !stageOf(event)) notePress(seeAt(pointOf(event)), pointOf(event));
    });
  }

  // What the person moves is no surprise to them.
  listen('resize', () => (seen = seeAll()));
  listen('scroll', ({ target }) => {
    const hasMoved = ({ element }: Seen) => target instanceof Node && target.contains(element.parentNode);
    seen = seen.map((each) => (hasMoved(each) ? see(each.element) : each));
  });
  listen('focusin', () => queueMicrotask(() => noticeChanges(seen)));
  new MutationObserver((records) => {
    if (records.some(changesControls)) noticeNow(seeAll());
    else if (!records.every(isUnseen)) noticeOnceDrawn();
  }).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['aria-label', 'open', 'hidden'],
  });
}
