import { asObject } from '../../engine/core/parse.js';
import { RuleError } from '../../engine/core/rule-error.js';
import { GRID, INKS, parseStrokes, WIDTHS, type Stroke } from '../../engine/turns/sketch/strokes.js';
import type { Point } from '../stage/geometry.js';
import { sourceOf, type Control, type StageServices } from '../stage/services.js';
import { Drawing, onPaper } from './drawing.js';

const HEADINGS: Readonly<Record<string, Point>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};
// In steps of the grid. A tap on an arrow nudges the pen, and a held one gathers speed.
const NUDGE = 4;
const GLIDES_AFTER_MS = 120;
const FULL_SPEED_AFTER_MS = 600;
const STEPS_A_SECOND = 130;
const LONGEST_FRAME_MS = 100;

/** What has changed: only the pen and the line under it, or anything. */
export type Change = 'line' | 'all';

function savedStrokes(draft: unknown, round: number): Stroke[] {
  try {
    const saved = asObject(draft, 'The draft');
    return saved.round === round ? parseStrokes(saved.strokes) : [];
  } catch (error) {
    if (error instanceof RuleError) return [];
    throw error;
  }
}

/** One round's drawing and the pen that makes it, moved by a pointer or steered by keys or a gamepad. */
export class Easel {
  readonly drawing: Drawing;
  ink = 0;
  width = 0;
  /** Where the steered pen is, on the grid. */
  position: Point = { x: GRID / 2, y: GRID / 2 };
  /** The arrows move the pen, and not the cursor. */
  isSteered = false;

  private readonly held = new Map<string, Point>();
  private heldMs = 0;
  private usesPad = false;
  /** Where the pen was put down by a button that is still held. */
  private pressedAt: Point | null = null;

  constructor(
    readonly round: number,
    private readonly services: StageServices,
    private readonly changed: (change: Change) => void,
  ) {
    this.drawing = new Drawing(savedStrokes(services.draft.read(), round));
  }

  /** A stick can lean too little to count as a press, so with a gamepad it is read on every frame. */
  get isMoving(): boolean {
    return this.isSteered && (this.held.size > 0 || this.usesPad);
  }

  putDown(point: Point): void {
    if (!this.drawing.begin(point, this.ink, this.width)) return this.runDry();
    this.services.sound('sketch.stroke');
    this.changed('line');
  }

  moveTo(point: Point): void {
    this.position = onPaper(point);
    if (this.drawing.extend(point)) return this.changed('line');
    this.lift();
    this.runDry();
  }

  lift(): void {
    if (!this.drawing.isDown) return;
    this.drawing.end();
    this.save();
  }

  undo(): void {
    this.drawing.undo();
    this.say('sketch.undo', 'spoken.undone');
    this.save();
  }

  chooseInk(ink: number): void {
    this.lift();
    this.ink = (ink + INKS) % INKS;
    this.say('sketch.crayon', `inks.${this.ink}`);
    this.changed('all');
  }

  switchWidth(): void {
    this.lift();
    this.width = (this.width + 1) % WIDTHS;
    this.say('sketch.crayon', `widths.${this.width}`);
    this.changed('all');
  }

  steer(isSteered: boolean): void {
    if (isSteered === this.isSteered) return;
    this.lift();
    this.isSteered = isSteered;
    this.held.clear();
    if (isSteered) this.services.announce(this.services.t('pen.steering'));
    this.changed('all');
  }

  /** True if the control was the easel's. */
  control(control: Control): boolean {
    const { phase, action, pad } = control;
    if (phase === 'press') this.usesPad = pad !== null;
    const heading = HEADINGS[action ?? ''];
    if (this.isSteered && heading) this.arrow(control, heading);
    else if (this.isSteered && action === 'confirm') this.button(control);
    else if (this.isSteered && action === 'back') this.steer(phase !== 'press');
    else return phase === 'press' && this.shortcut(control);
    return true;
  }

  /** Moves the steered pen on by one frame. */
  glide(elapsedMs: number): void {
    const ms = Math.min(elapsedMs, LONGEST_FRAME_MS);
    this.heldMs = this.held.size > 0 ? this.heldMs + ms : 0;
    const way = (this.usesPad ? this.services.stick() : null) ?? this.arrowsWay();
    if (way.x !== 0 || way.y !== 0) this.moveBy(way, (STEPS_A_SECOND * ms) / 1000);
  }

  private arrowsWay(): Point {
    const { x, y } = [...this.held.values()].reduce((a, b) => ({ x: a.x + b.x, y: a.y + b.y }), {
      x: 0,
      y: 0,
    });
    const speed = this.heldMs < GLIDES_AFTER_MS ? 0 : Math.min(1, this.heldMs / FULL_SPEED_AFTER_MS);
    const scale = speed / (Math.hypot(x, y) || 1);
    return { x: x * scale, y: y * scale };
  }

  private moveBy(way: Point, steps: number): void {
    this.moveTo({ x: this.position.x + way.x * steps, y: this.position.y + way.y * steps });
  }

  private arrow(control: Control, heading: Point): void {
    if (control.phase === 'press') {
      const isStick = this.usesPad && this.services.stick() !== null;
      if (this.held.size === 0 && !isStick) this.moveBy(heading, NUDGE);
      this.held.set(sourceOf(control), heading);
    } else if (control.phase === 'release' && this.held.delete(sourceOf(control)) && this.held.size === 0) {
      this.heldMs = 0;
      const percent = (steps: number) => Math.round((100 * steps) / (GRID - 1));
      const place = { x: percent(this.position.x), y: percent(this.position.y) };
      this.services.announce(this.services.t('spoken.place', place));
    }
  }

  /** Held, it draws until it is let go. Tapped, as on a remote, it leaves the pen down until the next tap. */
  private button({ phase }: Control): void {
    if (phase === 'repeat') return;
    const wasDown = this.drawing.isDown;
    const hasDrawn = this.pressedAt !== null && this.pressedAt !== this.position;
    this.pressedAt = phase === 'press' && !wasDown ? this.position : null;
    if (this.pressedAt) this.putDown(this.position);
    else if (phase === 'press' || hasDrawn) this.lift();
    if (wasDown !== this.drawing.isDown)
      this.services.announce(this.services.t(wasDown ? 'spoken.penUp' : 'spoken.penDown'));
  }

  private shortcut({ action, code, ctrl }: Control): boolean {
    const ink = Number(/^Digit(\d)$/.exec(code ?? '')?.[1]) - 1;
    if (action === 'alt' || code === 'KeyZ') this.undo();
    else if (ctrl) return false;
    else if (action === 'aux' || code === 'KeyW') this.switchWidth();
    else if (action === 'previous' || action === 'next')
      this.chooseInk(this.ink + (action === 'next' ? 1 : -1));
    else if (ink >= 0 && ink < INKS) this.chooseInk(ink);
    else return false;
    return true;
  }

  private say(cue: string, key: string): void {
    this.services.sound(cue);
    this.services.announce(this.services.t(key));
  }

  private runDry(): void {
    this.services.sound('table.refuse');
    this.services.notify(this.services.t('outOfInk'));
  }

  private save(): void {
    this.services.draft.write({ round: this.round, strokes: this.drawing.strokes });
    this.changed('all');
  }
}
