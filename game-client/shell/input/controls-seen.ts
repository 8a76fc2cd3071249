import { buttonFinders } from '../../../scenes/stage/board-buttons.js';
import { contains, type Point } from '../../../scenes/stage/geometry.js';
import { focused, topDialog } from './navigation.js';
import { isShield } from './shields.js';

/** A board's other targets, and whatever is marked `data-repeats`, can be pressed again at once. */
export const CONTROLS = 'a[href], button:not([data-target]), summary, [data-once]';
/** A board and a list of moves are each watched as a whole. Their parts are many, and shift with every move. */
export const AREAS = '.stage, [data-moves]';
export const WATCHED = `:is(${CONTROLS}):not([data-moves] .move), ${AREAS}`;

export interface Seen {
  readonly element: Element;
  readonly rect: DOMRect;
  readonly meaning: string;
}

export const isSame = (a: Seen, b?: Seen): boolean => a.element === b?.element && a.meaning === b.meaning;

export function see(element: Element): Seen {
  const label = element.matches(CONTROLS) ? (element.getAttribute('aria-label') ?? element.textContent) : '';
  // A count or a clock in a label is no change of meaning.
  return { element, rect: element.getBoundingClientRect(), meaning: label.replace(/\p{N}/gu, '') };
}

let watched: readonly Seen[] = [];

const isLaidOut = ({ rect }: Seen): boolean => rect.width > 0;

/** What `seeAll` last found, where it lies now. It spares a search of the page, with a board's hundreds of buttons. */
export const seeAgain = (): Seen[] =>
  watched.map((each) => ({ ...each, rect: each.element.getBoundingClientRect() })).filter(isLaidOut);

export function seeAll(): Seen[] {
  const dialog = topDialog();
  const found = dialog
    ? [dialog, ...dialog.querySelectorAll(CONTROLS)]
    : [...document.querySelectorAll(WATCHED)];
  watched = found.map(see);
  return watched.filter(isLaidOut);
}

export function seeFocus(): Seen | undefined {
  const element = focused();
  return element ? see(element) : undefined;
}

/** The board, if it is all that lies at a point. */
export function boardAloneAt(point: Point, controls: readonly Seen[]): Element | undefined {
  const [first, second] = controls.filter(({ rect }) => contains(rect, point));
  return !second && first?.element.matches('.stage') ? first.element : undefined;
}

/** The control, board's target or dialog at a point. Finding what is on top there is dear, so a caller that knows says. */
export function seeAt(
  point: Point,
  top = document.elementsFromPoint(point.x, point.y).find((element) => !isShield(element)),
): Seen | undefined {
  const board = top?.closest('.stage')?.querySelector('.accessible-board');
  const found = (board && buttonFinders.get(board)?.(point)) ?? top?.closest(`${CONTROLS}, dialog`);
  return found ? see(found) : undefined;
}

/** The shields' own coming and going, and what is only spoken. */
export const isUnseen = ({ addedNodes, removedNodes, target }: MutationRecord): boolean =>
  isShield(addedNodes[0] ?? removedNodes[0]) ||
  (target instanceof Element && target.matches('[data-announcer]'));

const PRESSABLE = `${CONTROLS}, ${AREAS}, [data-target], dialog`;
const PRESSABLE_IN_LIST = `:is(${CONTROLS}):not(.move)`;

const holds = (node: Node, selector: string): boolean =>
  node instanceof Element && (node.matches(selector) || node.querySelector(selector) !== null);

/** A control came, went or was renamed. Any other change can only shift the controls that were there. */
export function changesControls({
  target,
  attributeName,
  addedNodes,
  removedNodes,
}: MutationRecord): boolean {
  if (attributeName === 'open' || attributeName === 'hidden') return true;
  const element = target instanceof Element ? target : target.parentElement;
  if (element?.closest(CONTROLS)) return true;
  const pressable = element?.closest('[data-moves]') ? PRESSABLE_IN_LIST : PRESSABLE;
  return [...addedNodes, ...removedNodes].some((node) => holds(node, pressable));
}
