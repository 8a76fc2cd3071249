import { buttonFinders } from './board-buttons.js';
import { centreOf, contains, distance, type Point, type Rect } from './geometry.js';
import { choose, type Target, type TargetHandlers } from './targets.js';

interface Entry {
  readonly element: HTMLButtonElement;
  target: Target;
}

const sameRect = (a: Rect, b: Rect): boolean =>
  a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;

/**
 * The canvas's HTML twin: an invisible button over each target. Screen readers read it, and its focus is the
 * cursor that arrows, gamepads and remotes move. The whole twin is one tab stop.
 */
export class AccessibleBoard {
  readonly element = document.createElement('div');
  private readonly entries = new Map<string, Entry>();
  private synced: readonly Target[] = [];
  private cursor: Entry | undefined;

  constructor(label: string, handlers: TargetHandlers, cursorShows: () => boolean) {
    this.element.className = 'accessible-board';
    // Screen readers pass the arrow keys on only inside an application.
    this.element.setAttribute('role', 'application');
    this.element.setAttribute('aria-label', label);
    this.element.dataset.navGroup = '';
    buttonFinders.set(this.element, (point) => this.buttonAt(point));
    this.element.addEventListener('click', (event) => {
      const entry = this.entryOf(event);
      if (entry) choose(handlers, entry.target, 'cursor');
    });
    this.element.addEventListener('focusin', (event) => {
      const entry = this.entryOf(event);
      if (!entry) return;
      this.setCursor(entry);
      // The board takes the focus as it opens, which must leave no preview under a finger's player.
      if (cursorShows()) handlers.onPoint?.(entry.target, 'cursor');
    });
    this.element.addEventListener('focusout', ({ relatedTarget }) => {
      const staysInside = relatedTarget instanceof Node && this.element.contains(relatedTarget);
      if (!staysInside) handlers.onPoint?.(null, 'cursor');
    });
  }

  sync(targets: readonly Target[]): void {
    const hadFocus = this.hasFocus();
    const { synced } = this;
    this.synced = [...targets];
    if (synced.length === targets.length && targets.every(({ id }, index) => id === synced[index]?.id))
      targets.forEach((target, index) => target !== synced[index] && this.place(target, undefined));
    else this.rearrange(targets);
    if (this.cursor?.element.isConnected) return;
    const next = this.nearestTo(this.cursor?.target.rect, targets);
    if (next) this.moveCursor(next.id, hadFocus);
  }

  /** Takes the focus along only when the board has it, so that typing in the chat is never interrupted. */
  moveCursor(id: string, focus = this.hasFocus()): void {
    const entry = this.entries.get(id);
    if (!entry) return;
    this.setCursor(entry);
    if (focus) entry.element.focus({ preventScroll: true });
  }

  /** The target under the cursor, while the board has the focus. */
  get focused(): Target | null {
    return this.hasFocus() ? (this.cursor?.target ?? null) : null;
  }

  private buttonAt({ x, y }: Point): Element | undefined {
    const { left, top } = this.element.getBoundingClientRect();
    const point = { x: x - left, y: y - top };
    const target = this.synced.findLast(({ rect }) => contains(rect, point));
    return target && this.entries.get(target.id)?.element;
  }

  private rearrange(targets: readonly Target[]): void {
    const wanted = new Set(targets.map(({ id }) => id));
    for (const [id, { element }] of this.entries) {
      if (wanted.has(id)) continue;
      this.entries.delete(id);
      element.remove();
    }
    let previous: Element | undefined;
    for (const target of targets) previous = this.place(target, previous);
  }

  private hasFocus(): boolean {
    return this.element.contains(document.activeElement);
  }

  private entryOf({ target }: Event): Entry | undefined {
    return target instanceof HTMLElement ? this.entries.get(target.dataset.target ?? '') : undefined;
  }

  private setCursor(entry: Entry): void {
    if (this.cursor) this.cursor.element.tabIndex = -1;
    this.cursor = entry;
    entry.element.tabIndex = 0;
  }

  private nearestTo(rect: Rect | undefined, targets: readonly Target[]): Target | undefined {
    const enabled = targets.filter((target) => target.enabled);
    const candidates = enabled.length ? enabled : [...targets];
    const centre = centreOf(
      rect ?? { x: 0, y: 0, width: this.element.clientWidth, height: this.element.clientHeight },
    );
    const away = (target: Target) => distance(centreOf(target.rect), centre);
    return candidates.sort((a, b) => away(a) - away(b))[0];
  }

  private place(target: Target, previous: Element | undefined): Element {
    const known = this.entries.get(target.id);
    const before = known?.target;
    const element = known?.element ?? document.createElement('button');
    if (known) {
      known.target = target;
    } else {
      element.type = 'button';
      element.tabIndex = -1;
      element.dataset.target = target.id;
      this.entries.set(target.id, { element, target });
      if (previous) previous.after(element);
      else this.element.prepend(element);
    }
    if (!before || !sameRect(before.rect, target.rect)) {
      const { x, y, width, height } = target.rect;
      element.style.cssText = `margin:${y}px 0 0 ${x}px;width:${width}px;height:${height}px`;
    }
    if (before?.label !== target.label) element.setAttribute('aria-label', target.label);
    if (before?.enabled !== target.enabled) element.setAttribute('aria-disabled', String(!target.enabled));
    if (before?.once !== target.once) element.toggleAttribute('data-once', target.once === true);
    if (before?.round !== target.round) element.classList.toggle('round', target.round === true);
    if (before?.selected !== target.selected) {
      if (target.selected === undefined) element.removeAttribute('aria-pressed');
      else element.setAttribute('aria-pressed', String(target.selected));
    }
    return element;
  }
}
