import { at } from '../../engine/core/lists.js';
import { asObject } from '../../engine/core/parse.js';
import { RuleError } from '../../engine/core/rule-error.js';
import { SQUARES } from '../../engine/turns/starbattle/fleet.js';
import { parseVessels } from '../../engine/turns/starbattle/index.js';
import type { Square, Vessel } from '../../engine/turns/starbattle/types.js';
import { crossingId, crossingOf } from '../grid/names.js';
import type { Control } from '../stage/services.js';
import type { Drag, Means, Target } from '../stage/targets.js';
import type { Desk } from './desk.js';
import { EditorDisplay, faultAt } from './editor-display.js';
import { Hangar } from './hangar.js';
import { EDITOR_BUTTONS, rectOfSquare, squareNear, type EditorButton } from './layout.js';
import { MAIN_BUTTON, PLAIN_BUTTON } from './palette.js';
import type { Key } from './panels.js';
import { squareName } from './words.js';

const slotId = (length: number): string => `tray-${length}`;

/** A damaged draft is an empty one. */
function readDraft(raw: unknown): { vessels: Vessel[]; ready: boolean } {
  try {
    const draft = asObject(raw, 'The draft');
    return { vessels: parseVessels(draft.vessels), ready: draft.ready === true };
  } catch (error) {
    if (error instanceof RuleError) return { vessels: [], ready: false };
    throw error;
  }
}

/** Arranging one's fleet. It works out of turn too: Ready then waits, and deploys when the turn comes. */
export class Editor {
  private readonly hangar: Hangar;
  private display: EditorDisplay | undefined;
  /** The square under the mouse or the cursor, or where a finger last tried. */
  private pointed: Square | null = null;
  private ready: boolean;
  private sending = false;
  private dragging = false;
  private usesPad = false;

  constructor(private readonly desk: Desk) {
    const draft = readDraft(desk.services.draft.read());
    this.hangar = new Hangar(desk.frame().view.fleet, draft.vessels);
    this.ready = draft.ready && this.hangar.tray.length === 0;
  }

  layOut(): void {
    this.display = new EditorDisplay(this.desk, this.hangar);
    this.advance();
  }

  advance(): void {
    this.refresh();
    if (!this.ready || this.sending || this.desk.frame().mover === null) return;
    this.sending = true;
    void this.desk.play({ kind: 'place', vessels: this.hangar.arranged }).then((taken) => {
      if (taken) return;
      this.sending = false;
      this.edited();
    });
  }

  /** Its display has been wiped. */
  close(): void {
    this.display = undefined;
  }

  targets(): Target[] {
    if (!this.display) return [];
    const { layout, lengths } = this.display;
    const { hangar } = this;
    const { t } = this.desk.services;
    const squares = SQUARES.map((square): Target => {
      const vessel = hangar.vesselAt(square);
      const contents = vessel
        ? `craft.${vessel.length}`
        : faultAt(square, hangar.vessels)
          ? 'marks.keepOut'
          : 'marks.empty';
      return {
        id: crossingId(square),
        rect: rectOfSquare(layout.grid, square),
        label: `${squareName(square, t)}, ${t(contents)}`,
        enabled: true,
        gesture: vessel || hangar.held ? 'drag' : undefined,
      };
    });
    const slots = lengths.map((length, index): Target => {
      const left = hangar.tray.filter((other) => other === length).length;
      return {
        id: slotId(length),
        rect: at(layout.slots, index),
        label: t('editor.slot', { craft: t(`craft.${length}`), count: length, left }),
        enabled: left > 0 || hangar.liftedAt !== null,
        gesture: left > 0 ? 'drag' : undefined,
        selected: hangar.held?.length === length,
      };
    });
    const buttons = EDITOR_BUTTONS.map((id, index): Target => {
      const { text, enabled } = this.keyOf(id);
      return { id, rect: at(layout.buttons, index), label: text, enabled, once: id === 'ready' };
    });
    return [...slots, ...squares, ...buttons];
  }

  onPoint(target: Target | null): void {
    this.pointed = target && crossingOf(target.id);
    this.showGhost();
  }

  onActivate({ id }: Target, means: Means): void {
    if (this.sending) return;
    const square = crossingOf(id);
    const button = EDITOR_BUTTONS.find((name) => name === id);
    if (square) return this.choose(square, means);
    this.pointed = null;
    if (button) return this.press(button);
    if (this.hangar.liftedAt) this.hangar.shelve();
    else this.hangar.take(this.slotLength(id));
    this.handled();
  }

  onRefuse({ id }: Target): void {
    const { services } = this.desk;
    if (id === 'ready') services.notify(services.t('editor.unfinished', { count: this.hangar.tray.length }));
  }

  onDrag({ phase, target, point }: Drag): void {
    const { hangar, display } = this;
    if (!display || this.sending) return;
    const square = squareNear(display.layout.grid, point);
    this.dragging = phase === 'start' || phase === 'move';
    this.pointed = this.dragging ? square : null;
    if (phase === 'start') {
      const from = crossingOf(target.id);
      if (!from) hangar.take(this.slotLength(target.id));
      else if (hangar.vesselAt(from)) hangar.lift(from);
      this.handled();
    } else if (phase === 'move') {
      display.hover(square, point);
    } else {
      if (phase === 'drop' && !square) hangar.shelve();
      // A craft that cannot lie where it was dropped goes back where it came from.
      else if (phase === 'cancel' || (square && !this.putDown(square))) hangar.take(hangar.held?.length);
      this.edited();
    }
  }

  onControl({ action, code, ctrl, phase, pad }: Control): boolean {
    if (phase !== 'press' || ctrl || this.sending) return false;
    if (this.usesPad !== (pad !== null)) {
      this.usesPad = pad !== null;
      this.refresh();
    }
    const { hangar } = this;
    if (action === 'alt' || code === 'KeyR') {
      this.rotate();
    } else if (action === 'aux' || code === 'KeyS') {
      this.press('random');
      this.desk.moveCursor('ready');
    } else if (action === 'previous' || action === 'next') {
      const lengths = [...new Set(hangar.tray)];
      const index = lengths.indexOf(hangar.held?.length ?? 0) + (action === 'next' ? 1 : -1);
      hangar.take(lengths.at(index % lengths.length));
      this.handled();
    } else if (action === 'back' && hangar.liftedAt) {
      hangar.take();
      this.handled();
    } else {
      return false;
    }
    return true;
  }

  private slotLength(id: string): number | undefined {
    return this.display?.lengths.find((length) => slotId(length) === id);
  }

  private keyOf(id: EditorButton): Key {
    const { t } = this.desk.services;
    const { arranged, tray } = this.hangar;
    const plain = { text: t(`editor.${id}`), enabled: true, colours: PLAIN_BUTTON };
    const shortcut = (button: string) => (this.usesPad ? button : undefined);
    switch (id) {
      case 'rotate':
        return { ...plain, icon: 'restart', shortcut: shortcut('X') };
      case 'random':
        return { ...plain, icon: 'dice', shortcut: shortcut('Y') };
      case 'clear':
        return { ...plain, icon: 'close', enabled: arranged.length > 0 };
      case 'ready':
        if (this.ready) return { ...plain, icon: 'clock', text: t('editor.waiting') };
        return tray.length > 0
          ? { ...plain, icon: 'check', enabled: false }
          : { ...plain, icon: 'check', colours: MAIN_BUTTON };
    }
  }

  private choose(square: Square, means: Means): void {
    const { hangar } = this;
    this.pointed = square;
    if (!hangar.liftedAt && hangar.vesselAt(square)) {
      hangar.lift(square);
      return this.handled();
    }
    if (!hangar.held) return;
    const wasLast = !hangar.liftedAt && hangar.tray.length === 1;
    const placed = this.putDown(square);
    if (placed && means === 'touch') this.pointed = null;
    if (placed && wasLast) this.desk.moveCursor('ready');
    this.edited();
  }

  private press(button: EditorButton): void {
    const { services } = this.desk;
    if (button === 'rotate') return this.rotate();
    if (button === 'ready') {
      this.hangar.take();
      this.keep(!this.ready);
      if (this.ready && this.desk.frame().mover === null) services.notify(services.t('editor.queued'));
      return this.advance();
    }
    if (button === 'random') this.hangar.scatter(Math.random);
    else this.hangar.clear();
    services.sound('starbattle.dock');
    services.announce(services.t(`editor.${button}Done`));
    this.edited();
  }

  /** Turns the craft pointed at, or the one in hand, or failing both the last one placed. */
  private rotate(): void {
    const { hangar, pointed } = this;
    const isCarried = this.dragging || (hangar.liftedAt !== null && pointed !== null);
    const fallback = (hangar.held?.length ?? 1) > 1 ? null : this.lastLongCraft();
    const placed = pointed && hangar.vesselAt(pointed) ? pointed : fallback;
    if (placed && !isCarried && !hangar.liftedAt) hangar.lift(placed);
    hangar.rotate();
    const pivot = isCarried ? null : hangar.liftedAt;
    if (!pivot) return this.handled();
    this.putDown(pivot);
    this.edited();
  }

  private lastLongCraft(): Vessel | undefined {
    return this.hangar.vessels.findLast(({ length }) => length > 1);
  }

  private putDown(square: Square): boolean {
    const { services } = this.desk;
    const { t } = services;
    const fault = this.hangar.putDown(square);
    services.sound(fault ? 'table.refuse' : 'starbattle.dock');
    if (fault) services.notify(t(`refusals.${fault}`));
    else services.announce(`${t('editor.placed', { square: squareName(square, t) })} ${this.inHand()}`);
    return fault === null;
  }

  private inHand(): string {
    const { held } = this.hangar;
    const { t } = this.desk.services;
    if (!held) return t('editor.complete');
    return t(held.horizontal ? 'editor.holdsAcross' : 'editor.holdsDown', {
      craft: t(`craft.${held.length}`),
    });
  }

  /** What is in hand has changed. */
  private handled(): void {
    this.desk.services.sound('table.select');
    this.desk.services.announce(this.inHand());
    this.edited();
  }

  /** Any change takes back a waiting Ready, so that a half-moved fleet is never sent. */
  private edited(): void {
    this.keep(false);
    this.refresh();
  }

  private keep(ready: boolean): void {
    this.ready = ready;
    this.desk.services.draft.write({ vessels: this.hangar.arranged.map((vessel) => ({ ...vessel })), ready });
  }

  private refresh(): void {
    this.display?.paint(EDITOR_BUTTONS.map((id) => this.keyOf(id)));
    this.showGhost();
    this.desk.changed();
  }

  private showGhost(): void {
    const { hangar, pointed } = this;
    const wouldLift = pointed && !hangar.liftedAt && hangar.vesselAt(pointed);
    this.display?.hover(wouldLift || !hangar.held ? null : (pointed ?? hangar.liftedAt));
  }
}
